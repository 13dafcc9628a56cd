<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Rulewright</name>
    <message>
        <source>%1 Saved as %2.</source>
        <translation>%1 Se guardó como %2.</translation>
    </message>
    <message>
        <source>Add a newer file&apos;s documents and corrected labels, without repeating rows.</source>
        <translation>Añade los documentos y las etiquetas corregidas de un archivo más reciente, sin repetir filas.</translation>
    </message>
    <message>
        <source>The CSV file of texts and labels to write.</source>
        <translation>El archivo CSV de textos y etiquetas que se escribirá.</translation>
    </message>
    <message>
        <source>Score a saved model on labelled documents that it has not seen.</source>
        <translation>Puntúa un modelo guardado con documentos etiquetados que no ha visto.</translation>
    </message>
    <message>
        <source>Right on %L1 of %L2 documents: accuracy %3, macro F1 %4.
</source>
        <translation>Acierta en %L1 de %L2 documentos: exactitud %3, F1 macro %4.
</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>This may take about %1. %2</source>
        <translation>Puede tardar cerca de %1. %2</translation>
    </message>
    <message>
        <source>What the six classifiers read.</source>
        <translation>Lo que leen los seis clasificadores.</translation>
    </message>
    <message>
        <source>--without takes one of: %1.</source>
        <translation>--without admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>Id and best setting</source>
        <translation>Id y mejor ajuste</translation>
    </message>
    <message>
        <source>Mean in the cluster</source>
        <translation>Media en el grupo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Meta-feature</source>
        <translation>Metaatributo</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Importancia</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>
Cluster %1, %2, with its centre at %3:</source>
        <translation>
Grupo %1, %2, con centro en %3:</translation>
    </message>
    <message>
        <source>
Saved as %1.</source>
        <translation>
Se guardó como %1.</translation>
    </message>
    <message>
        <source>--remember needs --memory, a file that “ehhr fit -o” wrote.</source>
        <translation>--remember necesita --memory, un archivo escrito por «ehhr fit -o».</translation>
    </message>
    <message>
        <source>Give --input or --memory, not both.</source>
        <translation>Indique --input o --memory, pero no ambos.</translation>
    </message>
    <message>
        <source>
“train --method %1” trains the first.</source>
        <translation>
«train --method %1» entrena el primero.</translation>
    </message>
    <message>
        <source>Learn EHHR&apos;s memory from a results table, with HAGA.</source>
        <translation>Aprende la memoria de EHHR de una tabla de resultados, con HAGA.</translation>
    </message>
    <message>
        <source>The memory to write.</source>
        <translation>La memoria que se escribirá.</translation>
    </message>
    <message>
        <source>On the sum of the absolute weights. The paper has 0.</source>
        <translation>Sobre la suma de los pesos absolutos. El artículo usa 0.</translation>
    </message>
    <message>
        <source>Predict by the weighted sum alone, as the paper does.</source>
        <translation>Predice solo con la suma ponderada, como el artículo.</translation>
    </message>
    <message>
        <source>Leave out a meta-feature. It can be repeated.</source>
        <translation>Excluye un metaatributo. Se puede repetir.</translation>
    </message>
    <message>
        <source>Groups of datasets.</source>
        <translation>Grupos de conjuntos de datos.</translation>
    </message>
    <message>
        <source>Independent runs, of which the best is kept.</source>
        <translation>Ejecuciones independientes, de las que se conserva la mejor.</translation>
    </message>
    <message>
        <source>Chromosomes in a run.</source>
        <translation>Cromosomas de una ejecución.</translation>
    </message>
    <message>
        <source>The most that a run takes.</source>
        <translation>El máximo de una ejecución.</translation>
    </message>
    <message>
        <source>Predict how hard a dataset is, and rank EHHR&apos;s classifiers for it.</source>
        <translation>Predice la dificultad de un conjunto de datos y ordena para él los clasificadores de EHHR.</translation>
    </message>
    <message>
        <source>The default is a shipped one.</source>
        <translation>Por omisión, una de las incluidas.</translation>
    </message>
    <message>
        <source>Add the dataset to that file.</source>
        <translation>Añade el conjunto de datos a ese archivo.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>
Cached vectors: %1.</source>
        <translation>
Vectores en caché: %1.</translation>
    </message>
    <message>
        <source>Documents encoded: %L1, in %L2 s. Saved as %3.</source>
        <translation>Documentos codificados: %L1, en %L2 s. Se guardó como %3.</translation>
    </message>
    <message>
        <source>Show the installed and the suggested sentence encoders.</source>
        <translation>Muestra los codificadores de oraciones instalados y los sugeridos.</translation>
    </message>
    <message>
        <source>Download a sentence encoder from huggingface.co.</source>
        <translation>Descarga un codificador de oraciones de huggingface.co.</translation>
    </message>
    <message>
        <source>Delete an installed encoder.</source>
        <translation>Elimina un codificador instalado.</translation>
    </message>
    <message>
        <source>Delete all cached vectors.</source>
        <translation>Elimina todos los vectores en caché.</translation>
    </message>
    <message>
        <source>Write each document&apos;s tokens and vector.</source>
        <translation>Escribe los tokens y el vector de cada documento.</translation>
    </message>
    <message>
        <source>The JSON Lines file to write.</source>
        <translation>El archivo JSON Lines que se escribirá.</translation>
    </message>
    <message>
        <source>Models use int8.</source>
        <translation>Los modelos usan int8.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>
Fitted on %L1 documents and scored on %L2, in %L3 s.</source>
        <translation>
Ajustado con %L1 documentos y puntuado con %L2, en %L3 s.</translation>
    </message>
    <message>
        <source>Score every method of a pool on one dataset.</source>
        <translation>Puntúa cada método de un repertorio con un conjunto de datos.</translation>
    </message>
    <message>
        <source>Give --settings or --preset, not both.</source>
        <translation>Indique --settings o --preset, pero no ambos.</translation>
    </message>
    <message>
        <source>--ignore takes a regular expression: %1.</source>
        <translation>--ignore admite una expresión regular: %1.</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>Evolucionando</translation>
    </message>
    <message>
        <source>Train group</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Test group</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Unseen families</source>
        <translation>Familias no vistas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Single best</source>
        <translation>Mejor método</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>the single best method</source>
        <translation>el mejor método único</translation>
    </message>
    <message>
        <source>%1 in %2 s: %3</source>
        <translation>%1 en %2 s: %3</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>The rule file to write.</source>
        <translation>El archivo de reglas que se escribirá.</translation>
    </message>
    <message>
        <source>A settings file, as the window saves it. Other options override it.</source>
        <translation>Un archivo de ajustes, como lo guarda la ventana. Las demás opciones prevalecen.</translation>
    </message>
    <message>
        <source>Rule sets in a run.</source>
        <translation>Juegos de reglas de una ejecución.</translation>
    </message>
    <message>
        <source>Generations in a run.</source>
        <translation>Generaciones de una ejecución.</translation>
    </message>
    <message>
        <source>Switch an operator off, such as block-crossover. It can be repeated.</source>
        <translation>Desactiva un operador, como block-crossover. Se puede repetir.</translation>
    </message>
    <message>
        <source>Start from these rules. Those marked “# locked” stay.</source>
        <translation>Parte de estas reglas. Las marcadas con «# locked» se mantienen.</translation>
    </message>
    <message>
        <source>Leave out the meta-features and methods whose whole id matches.</source>
        <translation>Excluye los metaatributos y métodos cuyo id completo coincide.</translation>
    </message>
    <message>
        <source>Also minimise running time, and list the Pareto front.</source>
        <translation>Minimiza también el tiempo y muestra el frente de Pareto.</translation>
    </message>
    <message>
        <source>Write the statistics of the runs to this folder, as CSV.</source>
        <translation>Escribe las estadísticas de las ejecuciones en esta carpeta, como CSV.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Measure the meta-features of a whole file.</source>
        <translation>Mide los metaatributos de un archivo entero.</translation>
    </message>
    <message>
        <source>--delimiter takes one ASCII character, “tab” or “none”, not “%1”.</source>
        <translation>--delimiter admite un carácter ASCII, «tab» o «none», no «%1».</translation>
    </message>
    <message>
        <source>The column with the text: a name, or a number from 1. Repeat it to join columns.</source>
        <translation>La columna del texto: un nombre, o un número desde 1. Repítala para unir columnas.</translation>
    </message>
    <message>
        <source>What separates the columns: a character, “tab” or “none”.</source>
        <translation>Lo que separa las columnas: un carácter, «tab» o «none».</translation>
    </message>
    <message>
        <source>What encloses fields in delimited text.</source>
        <translation>Lo que encierra los campos en el texto delimitado.</translation>
    </message>
    <message>
        <source>The sheet of a workbook: a name, or a number from 1.</source>
        <translation>La hoja de un libro: un nombre, o un número desde 1.</translation>
    </message>
    <message>
        <source>One of %1. The default is told by the content.</source>
        <translation>Uno de %1. Por omisión se deduce del contenido.</translation>
    </message>
    <message>
        <source>Whether the first row names the columns.</source>
        <translation>Si la primera fila da nombre a las columnas.</translation>
    </message>
    <message>
        <source>A label on each line, for DATA with a document on each line.</source>
        <translation>Una etiqueta por línea, para un DATA con un documento por línea.</translation>
    </message>
    <message>
        <source>Classes that get the same name merge. It can be repeated.</source>
        <translation>Las clases que reciben el mismo nombre se fusionan. Se puede repetir.</translation>
    </message>
    <message>
        <source>Leave out a class&apos;s documents. It can be repeated.</source>
        <translation>Excluye los documentos de una clase. Se puede repetir.</translation>
    </message>
    <message>
        <source>--rename-class takes OLD=NEW, not “%1”.</source>
        <translation>--rename-class admite ANTERIOR=NUEVO, no «%1».</translation>
    </message>
    <message>
        <source>Write CSV cells exactly, even those that a spreadsheet would run.</source>
        <translation>Escribe las celdas CSV tal cual, incluso las que una hoja de cálculo ejecutaría.</translation>
    </message>
    <message>
        <source>Reading text from the column “%1” and labels from “%2”. Change them with --text and --label.</source>
        <translation>Se lee el texto de la columna «%1» y las etiquetas de «%2». Cámbielas con --text y --label.</translation>
    </message>
    <message>
        <source>Which rows to score on. In most files the last are the newest.</source>
        <translation>Con qué filas se puntúa. En casi todos los archivos, las últimas son las más recientes.</translation>
    </message>
    <message>
        <source>As --labels, for the test file.</source>
        <translation>Como --labels, para el archivo de prueba.</translation>
    </message>
    <message>
        <source>Fit on all of DATA, and score on this file.</source>
        <translation>Ajusta con todo DATA y puntúa con este archivo.</translation>
    </message>
    <message>
        <source>Give --test or --hold-out, not both.</source>
        <translation>Indique --test o --hold-out, pero no ambos.</translation>
    </message>
    <message>
        <source>“full” chooses the settings of EHHR&apos;s methods on a validation part.</source>
        <translation>«full» elige los ajustes de los métodos de EHHR con una parte de validación.</translation>
    </message>
    <message>
        <source>The methods to score. The default is the thesis&apos;s.</source>
        <translation>Los métodos que se puntúan. Por omisión, los de la tesis.</translation>
    </message>
    <message>
        <source>Only the methods whose whole id matches, such as “mnb|svm-1-.*”.</source>
        <translation>Solo los métodos cuyo id completo coincide, como «mnb|svm-1-.*».</translation>
    </message>
    <message>
        <source>A method that takes longer on one split times out, and the others go on.</source>
        <translation>El método que tarde más en una partición se interrumpe, y los demás siguen.</translation>
    </message>
    <message>
        <source>Methods left out because their encoder is not installed: %L1. See “rulewright-cli encoder list”.</source>
        <translation>Métodos excluidos porque su codificador no está instalado: %L1. Vea «rulewright-cli encoder list».</translation>
    </message>
    <message>
        <source>A results table, or an ASlib folder. The default is the shipped one.</source>
        <translation>Una tabla de resultados o una carpeta de ASlib. Por omisión, la incluida.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>%L1 documents in %L2 classes
</source>
        <translation>%L1 documentos en %L2 clases
</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Count a file&apos;s documents and classes, and note what needs care.</source>
        <translation>Cuenta los documentos y las clases de un archivo, y señala lo que requiere atención.</translation>
    </message>
    <message>
        <source>“%1” needs %2.</source>
        <translation>«%1» necesita %2.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>Usage: rulewright-cli %1 %2 [options]
%3
%4</source>
        <translation>Uso: rulewright-cli %1 %2 [opciones]
%3
%4</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 admite %2, no «%3».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>“%1” needs -o, the file to write.</source>
        <translation>«%1» necesita -o, el archivo que se escribirá.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0, not “%1”.</source>
        <translation>--seed admite un número entero desde 0, no «%1».</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Imprime un objeto JSON.</translation>
    </message>
    <message>
        <source>Use this many threads. The default is every core.</source>
        <translation>Usa este número de hilos. Por omisión, todos los núcleos.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Decides every random choice. The default is 0.</source>
        <translation>Decide cada elección aleatoria. Por omisión es 0.</translation>
    </message>
    <message>
        <source>A sentence encoder&apos;s name or folder, or “none”. By default methods use their own, if installed.</source>
        <translation>El nombre o la carpeta de un codificador de oraciones, o «none». Por omisión, cada método usa el suyo si está instalado.</translation>
    </message>
    <message>
        <source>The most memory to use, such as 500M or 4G. The default is half of the machine&apos;s.</source>
        <translation>El máximo de memoria, como 500M o 4G. Por omisión, la mitad de la del equipo.</translation>
    </message>
    <message>
        <source>Meta-features: %L1. Methods: %L2. Saved as %3.</source>
        <translation>Metaatributos: %L1. Métodos: %L2. Se guardó como %3.</translation>
    </message>
    <message>
        <source>Add your own feature and score columns to a results table.</source>
        <translation>Añade sus propias columnas de atributos y puntuaciones a una tabla de resultados.</translation>
    </message>
    <message>
        <source>The joined table to write.</source>
        <translation>La tabla unida que se escribirá.</translation>
    </message>
    <message>
        <source>Usage: rulewright-cli COMMAND [options]</source>
        <translation>Uso: rulewright-cli ORDEN [opciones]</translation>
    </message>
    <message>
        <source>Picks, explains and trains a classifier for labelled text.</source>
        <translation>Elige, explica y entrena un clasificador de texto etiquetado.</translation>
    </message>
    <message>
        <source>

“rulewright-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation>

«rulewright-cli ORDEN --help» muestra las opciones de una orden.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>No existe la orden «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>Error: %1
Add --help to see the usage.</source>
        <translation>Error: %1
Añada --help para ver el uso.</translation>
    </message>
    <message>
        <source>Stopped before there was anything to keep.</source>
        <translation>Se detuvo antes de que hubiera algo que conservar.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Rows labelled: %L1. Saved as %2.</source>
        <translation>Filas etiquetadas: %L1. Se guardó como %2.</translation>
    </message>
    <message>
        <source>Label every row of a file with a saved model.</source>
        <translation>Etiqueta cada fila de un archivo con un modelo guardado.</translation>
    </message>
    <message>
        <source>The CSV or .xlsx file to write. The default is CSV on standard output.</source>
        <translation>El archivo CSV o .xlsx que se escribirá. Por omisión, CSV en la salida estándar.</translation>
    </message>
    <message>
        <source>Add a column that marks the rows with a lower confidence.</source>
        <translation>Añade una columna que marca las filas con menor confianza.</translation>
    </message>
    <message>
        <source>The rules that pick the method, or “thesis”. The default is the shipped ones.</source>
        <translation>Las reglas que eligen el método, o «thesis». Por omisión, las incluidas.</translation>
    </message>
    <message>
        <source>Plan to end within this time, and keep the best model when it is up.</source>
        <translation>Planea terminar en este tiempo, y conserva el mejor modelo cuando se agota.</translation>
    </message>
    <message>
        <source>The rules pick: %1 (%2)</source>
        <translation>Las reglas eligen: %1 (%2)</translation>
    </message>
    <message>
        <source>Show which method the rules pick, and why.</source>
        <translation>Muestra qué método eligen las reglas, y por qué.</translation>
    </message>
    <message>
        <source>Write the sample datasets, made from WordNet, as CSV.</source>
        <translation>Escribe como CSV los conjuntos de muestra, hechos con WordNet.</translation>
    </message>
    <message>
        <source>
The table has no scores.</source>
        <translation>
La tabla no tiene puntuaciones.</translation>
    </message>
    <message>
        <source>
Single best method (%1): %2. Oracle: %3.</source>
        <translation>
Mejor método único (%1): %2. Oráculo: %3.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Mean score of the rules: %1.</source>
        <translation>Puntuación media de las reglas: %1.</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>erróneo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Puntuación media</translation>
    </message>
    <message>
        <source>Files that could not be scored: %1 of %2.</source>
        <translation>Archivos que no se pudieron puntuar: %1 de %2.</translation>
    </message>
    <message>
        <source>the table has no rows in the group “%1”.</source>
        <translation>la tabla no tiene filas en el grupo «%1».</translation>
    </message>
    <message>
        <source>Apply rule files to a results table.</source>
        <translation>Aplica archivos de reglas a una tabla de resultados.</translation>
    </message>
    <message>
        <source>The rows to score.</source>
        <translation>Las filas que se puntúan.</translation>
    </message>
    <message>
        <source>Give --half or --no-halves, not both.</source>
        <translation>Indique --half o --no-halves, pero no ambos.</translation>
    </message>
    <message>
        <source>The families file does not list “%1”.</source>
        <translation>El archivo de familias no incluye «%1».</translation>
    </message>
    <message>
        <source>--sbatch needs --slurm.</source>
        <translation>--sbatch necesita --slurm.</translation>
    </message>
    <message>
        <source>Resuming %1, whose other rows and columns stay.</source>
        <translation>Se reanuda %1, cuyas demás filas y columnas se mantienen.</translation>
    </message>
    <message>
        <source>The study was stopped. What is finished is saved, and the same command goes on from there.</source>
        <translation>El estudio se detuvo. Lo terminado está guardado, y la misma orden continúa desde ahí.</translation>
    </message>
    <message>
        <source>Datasets: %L1. Methods: %L2. Time: %L3 s. Saved as %4.</source>
        <translation>Conjuntos: %L1. Métodos: %L2. Tiempo: %L3 s. Se guardó como %4.</translation>
    </message>
    <message>
        <source>The results table to write, or to resume.</source>
        <translation>La tabla de resultados que se escribirá o se reanudará.</translation>
    </message>
    <message>
        <source>A table with the columns “dataset” and “family”.</source>
        <translation>Una tabla con las columnas «dataset» y «family».</translation>
    </message>
    <message>
        <source>Use at most this many documents in each half.</source>
        <translation>Usa como máximo estos documentos en cada mitad.</translation>
    </message>
    <message>
        <source>Average the scores over this many splits of each half.</source>
        <translation>Promedia las puntuaciones sobre este número de particiones de cada mitad.</translation>
    </message>
    <message>
        <source>Also write the exact splits to this folder.</source>
        <translation>Escribe también las particiones exactas en esta carpeta.</translation>
    </message>
    <message>
        <source>Make one row of each corpus, in the train group.</source>
        <translation>Hace una sola fila de cada corpus, en el grupo de entrenamiento.</translation>
    </message>
    <message>
        <source>Score only this half of each corpus.</source>
        <translation>Puntúa solo esta mitad de cada corpus.</translation>
    </message>
    <message>
        <source>Run each half of each corpus as a task of a Slurm job array, and wait for them.</source>
        <translation>Ejecuta cada mitad de cada corpus como tarea de un arreglo de Slurm, y las espera.</translation>
    </message>
    <message>
        <source>Your own options for sbatch, such as “--time=2:00:00 --mem=8G”.</source>
        <translation>Sus propias opciones para sbatch, como «--time=2:00:00 --mem=8G».</translation>
    </message>
    <message>
        <source>Build a results table from corpora, by the thesis&apos;s protocol.</source>
        <translation>Construye una tabla de resultados a partir de corpus, con el protocolo de la tesis.</translation>
    </message>
    <message>
        <source>Give --method or --rules, not both.</source>
        <translation>Indique --method o --rules, pero no ambos.</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probados</translation>
    </message>
    <message>
        <source>Validated on</source>
        <translation>Validado con</translation>
    </message>
    <message>
        <source>
The winner is %1. %2
</source>
        <translation>
Gana %1. %2
</translation>
    </message>
    <message>
        <source>From a confidence of %L1 it %2.</source>
        <translation>Desde una confianza de %L1, %2.</translation>
    </message>
    <message>
        <source>Fitted on</source>
        <translation>Ajustado con</translation>
    </message>
    <message>
        <source>Ctrl+C keeps the best model so far.</source>
        <translation>Ctrl+C conserva el mejor modelo hasta el momento.</translation>
    </message>
    <message>
        <source>
Saved %1, fitted on %L2 documents, as %3.</source>
        <translation>
Se guardó %1, ajustado con %L2 documentos, como %3.</translation>
    </message>
    <message>
        <source>The model to write.</source>
        <translation>El modelo que se escribirá.</translation>
    </message>
    <message>
        <source>Train only this method, whatever the rules pick.</source>
        <translation>Entrena solo este método, elijan lo que elijan las reglas.</translation>
    </message>
    <message>
        <source>What the choice of a model is to maximise.</source>
        <translation>Lo que debe maximizar la elección del modelo.</translation>
    </message>
    <message>
        <source>Also show whether more labels would help.</source>
        <translation>Muestra también si ayudarían más etiquetas.</translation>
    </message>
    <message>
        <source>Choose a model, score it, fit it on all of DATA, and save it.</source>
        <translation>Elige un modelo, lo puntúa, lo ajusta con todo DATA y lo guarda.</translation>
    </message>
    <message>
        <source>Documents: %L1. Saved as %2.</source>
        <translation>Documentos: %L1. Se guardó como %2.</translation>
    </message>
    <message>
        <source>Write each document as the words that a pool counts.</source>
        <translation>Escribe cada documento como las palabras que cuenta un repertorio.</translation>
    </message>
    <message>
        <source>The CSV file to write.</source>
        <translation>El archivo CSV que se escribirá.</translation>
    </message>
    <message>
        <source>Whose words.</source>
        <translation>De quién son las palabras.</translation>
    </message>
    <message>
        <source>A workspace, rules or a model to open, or datasets to import.</source>
        <translation>Un espacio de trabajo, reglas o un modelo que abrir, o conjuntos de datos que importar.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when Rulewright starts again. Restart it now?</source>
        <translation>El idioma cambia cuando Rulewright vuelve a iniciarse. ¿Reiniciarlo ahora?</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>It decides the split and every random choice in training.</source>
        <translation>Decide la partición y cada elección aleatoria del entrenamiento.</translation>
    </message>
    <message>
        <source>&amp;Memory budget in MB</source>
        <translation>Límite de &amp;memoria en MB</translation>
    </message>
    <message>
        <source>With less, methods take turns and get slower. One that cannot fit at all is left out.</source>
        <translation>Con menos, los métodos se turnan y van más lentos. El que no cabe de ningún modo se excluye.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Nothing was tried against it.</source>
        <translation>No se probó nada frente a él.</translation>
    </message>
    <message>
        <source>There was no time for %1.</source>
        <translation>No hubo tiempo para %1.</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validando</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Ajustando</translation>
    </message>
    <message>
        <source>There are too few documents for a curve. More labels will very likely help.</source>
        <translation>Hay muy pocos documentos para una curva. Es muy probable que más etiquetas ayuden.</translation>
    </message>
    <message>
        <source>More labels will hardly help: the curve is flat. Clearer classes or corrected labels may.</source>
        <translation>Más etiquetas apenas ayudarán: la curva es plana. Quizá sí unas clases más claras o etiquetas corregidas.</translation>
    </message>
    <message>
        <source>More labels will help a little: each of the last two doublings added about %L1 to the %2.</source>
        <translation>Más etiquetas ayudarán un poco: cada una de las dos últimas duplicaciones sumó cerca de %L1 en %2.</translation>
    </message>
    <message>
        <source>More labels will help: each of the last two doublings added about %L1 to the %2.</source>
        <translation>Más etiquetas ayudarán: cada una de las dos últimas duplicaciones sumó cerca de %L1 en %2.</translation>
    </message>
    <message>
        <source>Fitting on fewer documents</source>
        <translation>Ajustando con menos documentos</translation>
    </message>
    <message>
        <source>%1 The model learned from that column. Choose another with --text.</source>
        <translation>%1 El modelo aprendió de esa columna. Elija otra con --text.</translation>
    </message>
    <message>
        <source>the file is empty but for its header.</source>
        <translation>el archivo solo tiene el encabezado.</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>Etiquetando</translation>
    </message>
    <message>
        <source>Documents that repeat another, but for case, digits or punctuation: %L1. Copies stay on one side of every split.</source>
        <translation>Documentos que repiten otro, salvo en mayúsculas, dígitos o puntuación: %L1. Las copias quedan del mismo lado de cada partición.</translation>
    </message>
    <message>
        <source>Repeated texts whose labels disagree: %L1.</source>
        <translation>Textos repetidos con etiquetas distintas: %L1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Classes with fewer than %1 documents, too few to score well: %2 (%3).</source>
        <translation>Clases con menos de %1 documentos, muy pocos para puntuar bien: %2 (%3).</translation>
    </message>
    <message>
        <source>Finding duplicates</source>
        <translation>Buscando duplicados</translation>
    </message>
    <message>
        <source>Documents with no usable words: %L1.</source>
        <translation>Documentos sin palabras útiles: %L1.</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>Contando palabras</translation>
    </message>
    <message>
        <source>Methods left out as too slow or too large for this dataset: %L1.</source>
        <translation>Métodos excluidos por ser demasiado lentos o grandes para este conjunto: %L1.</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 se desconoce</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Rule %1 is the final “else”: it picks %2 when no other rule holds.</source>
        <translation>La regla %1 es el «else» final: elige %2 cuando no se cumple ninguna otra.</translation>
    </message>
    <message>
        <source>Rule %1 holds, and picks %2: %3.</source>
        <translation>La regla %1 se cumple y elige %2: %3.</translation>
    </message>
    <message>
        <source>Rule %1 (%2) does not hold: %3.</source>
        <translation>La regla %1 (%2) no se cumple: %3.</translation>
    </message>
    <message>
        <source>The rules use the meta-feature “%1”, which Rulewright cannot compute.</source>
        <translation>Las reglas usan el metaatributo «%1», que Rulewright no sabe calcular.</translation>
    </message>
    <message>
        <source>%1 is %2, outside the range that the rules were learned on (%3 to %4).</source>
        <translation>%1 es %2, fuera del intervalo en que se aprendieron las reglas (de %3 a %4).</translation>
    </message>
    <message>
        <source>The time budget ran out before %1 was trained. Allow more time.</source>
        <translation>El tiempo se agotó antes de entrenar %1. Conceda más tiempo.</translation>
    </message>
    <message>
        <source>Fitting on all documents</source>
        <translation>Ajustando con todos los documentos</translation>
    </message>
    <message>
        <source>The search was cut short, and this is the best model up to then.</source>
        <translation>La búsqueda se interrumpió, y este es el mejor modelo hasta entonces.</translation>
    </message>
    <message>
        <source>the pick</source>
        <translation>el elegido</translation>
    </message>
    <message>
        <source>%1 %2 (95% interval %3 to %4); the commonest label alone gets %5.</source>
        <translation>%1 %2 (intervalo del 95&#xa0;%: de %3 a %4); la etiqueta más común obtiene %5 por sí sola.</translation>
    </message>
    <message>
        <source>labels nothing</source>
        <translation>no etiqueta nada</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>it cannot be read (%1).</source>
        <translation>no se puede leer (%1).</translation>
    </message>
    <message>
        <source>it cannot be written (%1).</source>
        <translation>no se puede escribir (%1).</translation>
    </message>
    <message>
        <source>There is not enough memory. Lower the memory budget, or use fewer documents.</source>
        <translation>No hay suficiente memoria. Baje el límite de memoria o use menos documentos.</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 GB. Split it.</source>
        <translation>supera el límite de %1 GB. Divídalo.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>no existe ese archivo.</translation>
    </message>
    <message>
        <source>this is a folder, not a file.</source>
        <translation>es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short. Copy or download the file again.</source>
        <translation>los datos gzip están dañados o incompletos. Copie o descargue el archivo de nuevo.</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>su carpeta no existe.</translation>
    </message>
    <message>
        <source>this file is an input, so it was not replaced. Choose another name.</source>
        <translation>este archivo es una entrada, así que no se reemplazó. Elija otro nombre.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>New documents: %L1. Labels corrected: %L2. Already there: %L3.</source>
        <translation>Documentos nuevos: %L1. Etiquetas corregidas: %L2. Ya estaban: %L3.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are %2.</source>
        <translation>no existe la columna «%1». Las columnas son %2.</translation>
    </message>
    <message>
        <source>several columns are named “%1”. Give a number: %2.</source>
        <translation>varias columnas se llaman «%1». Indique un número: %2.</translation>
    </message>
    <message>
        <source>the label column is missing: there is only the column %1. If there are more, give the separator.</source>
        <translation>falta la columna de etiquetas: solo está la columna %1. Si hay más, indique el separador.</translation>
    </message>
    <message>
        <source>it is not clear which column holds the labels. Choose them with --text and --label: %1.</source>
        <translation>no está claro qué columna tiene las etiquetas. Elíjalas con --text y --label: %1.</translation>
    </message>
    <message>
        <source>one column cannot be both the text and the label.</source>
        <translation>una columna no puede ser a la vez el texto y la etiqueta.</translation>
    </message>
    <message>
        <source>no document is left.</source>
        <translation>no queda ningún documento.</translation>
    </message>
    <message>
        <source>there is only one class, “%1”, in the column “%2”. A classifier needs at least two.</source>
        <translation>solo hay una clase, «%1», en la columna «%2». Un clasificador necesita al menos dos.</translation>
    </message>
    <message>
        <source>no row has both a text and a label.</source>
        <translation>ninguna fila tiene a la vez texto y etiqueta.</translation>
    </message>
    <message>
        <source>There is no class “%1”. Did you mean “%2”?</source>
        <translation>No existe la clase «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>the other rows all have one class, so the file is sorted by label and not by time. Hold out random rows.</source>
        <translation>las demás filas son todas de una clase, así que el archivo está ordenado por etiqueta y no por fecha. Reserve filas al azar.</translation>
    </message>
    <message>
        <source>Test documents that repeat a training document, and so flatter the score: %L1.</source>
        <translation>Documentos de prueba que repiten uno de entrenamiento y por eso inflan la puntuación: %L1.</translation>
    </message>
    <message>
        <source>Test classes that training never sees, and so score 0: %L1.</source>
        <translation>Clases de prueba que el entrenamiento nunca ve y por eso puntúan 0: %L1.</translation>
    </message>
    <message>
        <source>On its own %L1 datasets the mean error is %2.</source>
        <translation>En sus propios %L1 conjuntos, el error medio es %2.</translation>
    </message>
    <message>
        <source>HAGA beat the plain GA in %L1 of %L2 runs.</source>
        <translation>HAGA superó al AG simple en %L1 de %L2 ejecuciones.</translation>
    </message>
    <message>
        <source>On unseen families the mean error is %1, against %2 for a constant, and %L3% get the right cluster.</source>
        <translation>En familias no vistas, el error medio es %1, frente a %2 de una constante, y el %L3&#xa0;% cae en el grupo correcto.</translation>
    </message>
    <message>
        <source>EHHR needs %1 datasets or more with scores for all of %2, and the table has %3. “study --pool ehhr” measures them.</source>
        <translation>EHHR necesita al menos %1 conjuntos con puntuaciones para todos los de %2, y la tabla tiene %3. «study --pool ehhr» los mide.</translation>
    </message>
    <message>
        <source>The table has none of EHHR&apos;s meta-features, or all are left out.</source>
        <translation>La tabla no tiene ningún metaatributo de EHHR, o todos están excluidos.</translation>
    </message>
    <message>
        <source>Evolving weights</source>
        <translation>Evolucionando los pesos</translation>
    </message>
    <message>
        <source>Leaving families out</source>
        <translation>Excluyendo familias</translation>
    </message>
    <message>
        <source>harder datasets</source>
        <translation>conjuntos más difíciles</translation>
    </message>
    <message>
        <source>easier datasets</source>
        <translation>conjuntos más fáciles</translation>
    </message>
    <message>
        <source>datasets that score about %L1</source>
        <translation>conjuntos que puntúan cerca de %L1</translation>
    </message>
    <message>
        <source>Difficulty: it is among the %1, as six plain classifiers would average a macro F1 of about %L2. That is not the score of your model.</source>
        <translation>Dificultad: está entre los %1, pues seis clasificadores simples promediarían un F1 macro cercano a %L2. No es la puntuación de su modelo.</translation>
    </message>
    <message>
        <source>These meta-features are unknown, as they are for text that isn&apos;t English, so their usual values stand in: %1.</source>
        <translation>Estos metaatributos se desconocen, como ocurre con el texto que no está en inglés, así que se usan sus valores habituales: %1.</translation>
    </message>
    <message>
        <source>the memory is damaged, and not JSON (%1).</source>
        <translation>la memoria está dañada y no es JSON (%1).</translation>
    </message>
    <message>
        <source>a newer Rulewright made this memory. Update Rulewright to open it.</source>
        <translation>esta memoria es de un Rulewright más reciente. Actualice Rulewright para abrirla.</translation>
    </message>
    <message>
        <source>this is not an EHHR memory, or it is damaged. “ehhr fit” makes one.</source>
        <translation>no es una memoria de EHHR, o está dañada. «ehhr fit» crea una.</translation>
    </message>
    <message>
        <source>The EHHR paper&apos;s. Only its methods use it.</source>
        <translation>El del artículo de EHHR. Solo lo usan sus métodos.</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor an encoder&apos;s name, such as %2.</source>
        <translation>«%1» no es una carpeta ni el nombre de un codificador, como %2.</translation>
    </message>
    <message>
        <source>The encoder %1 is not installed.</source>
        <translation>El codificador %1 no está instalado.</translation>
    </message>
    <message>
        <source>it cannot be removed.</source>
        <translation>no se puede eliminar.</translation>
    </message>
    <message>
        <source>The encoder %1 is not installed. Get it under File &gt; Encoders, or with “rulewright-cli encoder get %1”.</source>
        <translation>El codificador %1 no está instalado. Obténgalo en Archivo &gt; Codificadores, o con «rulewright-cli encoder get %1».</translation>
    </message>
    <message>
        <source>the file ended early</source>
        <translation>el archivo terminó antes de tiempo</translation>
    </message>
    <message>
        <source>The download from %1 stopped (%2). Try again, and it goes on where it was.</source>
        <translation>La descarga desde %1 se detuvo (%2). Reinténtelo y continuará donde quedó.</translation>
    </message>
    <message>
        <source>%1 has no public model named %2. Check the spelling.</source>
        <translation>%1 no tiene un modelo público llamado %2. Revise el nombre.</translation>
    </message>
    <message>
        <source>Asking for the list of files</source>
        <translation>Pidiendo la lista de archivos</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>its folder cannot be written to.</source>
        <translation>no se puede escribir en su carpeta.</translation>
    </message>
    <message>
        <source>Rulewright pools by [CLS] or by the mean, and this model does otherwise.</source>
        <translation>Rulewright agrega por [CLS] o por la media, y este modelo lo hace de otro modo.</translation>
    </message>
    <message>
        <source>an encoder&apos;s folder must hold %1.</source>
        <translation>la carpeta de un codificador debe contener %1.</translation>
    </message>
    <message>
        <source>it is not JSON. Get the encoder again.</source>
        <translation>no es JSON. Obtenga el codificador de nuevo.</translation>
    </message>
    <message>
        <source>“%1” must be a number from 1 to %2.</source>
        <translation>«%1» debe ser un número de 1 a %2.</translation>
    </message>
    <message>
        <source>its sizes don&apos;t fit each other.</source>
        <translation>sus tamaños no concuerdan.</translation>
    </message>
    <message>
        <source>Rulewright runs models with GELU and absolute positions, and this has others.</source>
        <translation>Rulewright ejecuta modelos con GELU y posiciones absolutas, y este tiene otras.</translation>
    </message>
    <message>
        <source>it has more pieces than the model has weights for.</source>
        <translation>tiene más piezas que pesos tiene el modelo.</translation>
    </message>
    <message>
        <source>it lacks the weights “%1” that config.json describes.</source>
        <translation>le faltan los pesos «%1» que describe config.json.</translation>
    </message>
    <message>
        <source>the weights are damaged or cut short. Get the encoder again.</source>
        <translation>los pesos están dañados o incompletos. Obtenga el codificador de nuevo.</translation>
    </message>
    <message>
        <source>Encoding the texts</source>
        <translation>Codificando los textos</translation>
    </message>
    <message>
        <source>this is not a WordPiece vocabulary with [CLS], [SEP] and [UNK].</source>
        <translation>no es un vocabulario WordPiece con [CLS], [SEP] y [UNK].</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Cuartil inferior</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Cuartil superior</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Fitness by generation, averaged over the runs</source>
        <translation>Aptitud por generación, en promedio de las ejecuciones</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Puntuación de prueba</translation>
    </message>
    <message>
        <source>Fitness in each run&apos;s last population</source>
        <translation>Aptitud en la última población de cada ejecución</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Each run&apos;s winner</source>
        <translation>El ganador de cada ejecución</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Train score</source>
        <translation>Puntuación de entrenamiento</translation>
    </message>
    <message>
        <source>Used rules</source>
        <translation>Reglas usadas</translation>
    </message>
    <message>
        <source>The winners, summarised</source>
        <translation>Resumen de los ganadores</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Use of the best set&apos;s rules</source>
        <translation>Uso de las reglas del mejor juego</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entren.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>In used rules</source>
        <translation>En reglas usadas</translation>
    </message>
    <message>
        <source>In unused rules</source>
        <translation>En reglas sin usar</translation>
    </message>
    <message>
        <source>Thresholds in used rules</source>
        <translation>Umbrales de las reglas usadas</translation>
    </message>
    <message>
        <source>Thresholds in unused rules</source>
        <translation>Umbrales de las reglas sin usar</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>The best set against the single best method, %1</source>
        <translation>El mejor juego frente al mejor método único, %1</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Empeora</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Iguala</translation>
    </message>
    <message>
        <source>Pearson correlation of meta-features with scores</source>
        <translation>Correlación de Pearson entre metaatributos y puntuaciones</translation>
    </message>
    <message>
        <source>Time per method</source>
        <translation>Tiempo por método</translation>
    </message>
    <message>
        <source>Mean seconds</source>
        <translation>Segundos de media</translation>
    </message>
    <message>
        <source>Use of methods in the winners</source>
        <translation>Uso de métodos en los ganadores</translation>
    </message>
    <message>
        <source>Use of meta-features in the winners</source>
        <translation>Uso de metaatributos en los ganadores</translation>
    </message>
    <message>
        <source>Use of operators in the winners</source>
        <translation>Uso de operadores en los ganadores</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>«%1» debe ser un número de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean “%2”?</source>
        <translation>Se desconoce «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value.</source>
        <translation>«%1» tiene un valor de tipo incorrecto.</translation>
    </message>
    <message>
        <source>Block crossover</source>
        <translation>Cruce de bloques</translation>
    </message>
    <message>
        <source>Rule crossover</source>
        <translation>Cruce de reglas</translation>
    </message>
    <message>
        <source>Condition crossover</source>
        <translation>Cruce de condiciones</translation>
    </message>
    <message>
        <source>Block mutation</source>
        <translation>Mutación de bloques</translation>
    </message>
    <message>
        <source>Rule mutation</source>
        <translation>Mutación de reglas</translation>
    </message>
    <message>
        <source>Condition mutation</source>
        <translation>Mutación de condiciones</translation>
    </message>
    <message>
        <source>Operator mutation</source>
        <translation>Mutación de operadores</translation>
    </message>
    <message>
        <source>The population times the runs may be at most %L1.</source>
        <translation>La población por las ejecuciones no puede pasar de %L1.</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>no crossover</source>
        <translation>sin cruce</translation>
    </message>
    <message>
        <source>no mutation</source>
        <translation>sin mutación</translation>
    </message>
    <message>
        <source>with time</source>
        <translation>con tiempo</translation>
    </message>
    <message>
        <source>without time</source>
        <translation>sin tiempo</translation>
    </message>
    <message>
        <source>all operators</source>
        <translation>todos los operadores</translation>
    </message>
    <message>
        <source>this is not a JSON object of settings (%1).</source>
        <translation>no es un objeto JSON de ajustes (%1).</translation>
    </message>
    <message>
        <source>No meta-feature is known for any training row, so there is nothing for rules to look at.</source>
        <translation>No se conoce ningún metaatributo de las filas de entrenamiento, así que las reglas no tienen nada que mirar.</translation>
    </message>
    <message>
        <source>%1, fitness %2</source>
        <translation>%1, aptitud %2</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>la regla %1</translation>
    </message>
    <message>
        <source>rules %1</source>
        <translation>las reglas %1</translation>
    </message>
    <message>
        <source>a parent has no rule to cut after, so the children are copies.</source>
        <translation>un padre no tiene regla tras la que cortar, así que los hijos son copias.</translation>
    </message>
    <message>
        <source>both parents are cut after rule %1, and swap what follows.</source>
        <translation>ambos padres se cortan tras la regla %1 e intercambian lo que sigue.</translation>
    </message>
    <message>
        <source>the parents swap their “else”.</source>
        <translation>los padres intercambian su «else».</translation>
    </message>
    <message>
        <source>the parents swap rule %1.</source>
        <translation>los padres intercambian la regla %1.</translation>
    </message>
    <message>
        <source>a parent has no conditions to swap, so the children are copies.</source>
        <translation>un padre no tiene condiciones que intercambiar, así que los hijos son copias.</translation>
    </message>
    <message>
        <source>conditions or methods are swapped between %1 of the first parent and %2 of the second.</source>
        <translation>se intercambian condiciones o métodos entre %1 del primer padre y %2 del segundo.</translation>
    </message>
    <message>
        <source>the child loses %1.</source>
        <translation>el hijo pierde %1.</translation>
    </message>
    <message>
        <source>the child gains a random rule, as %1.</source>
        <translation>el hijo gana una regla al azar, como %1.</translation>
    </message>
    <message>
        <source>everything in %1 is drawn anew.</source>
        <translation>se sortea de nuevo todo en %1.</translation>
    </message>
    <message>
        <source>conditions or methods are drawn anew in %1.</source>
        <translation>se sortean de nuevo condiciones o métodos en %1.</translation>
    </message>
    <message>
        <source>signs flip or thresholds are drawn anew in %1.</source>
        <translation>se invierten signos o se sortean de nuevo umbrales en %1.</translation>
    </message>
    <message>
        <source>Selection ends generation %1: children take %2 of the %3 places.</source>
        <translation>La selección cierra la generación %1: los hijos ocupan %2 de los %3 puestos.</translation>
    </message>
    <message>
        <source>The best before</source>
        <translation>El mejor de antes</translation>
    </message>
    <message>
        <source>The best now</source>
        <translation>El mejor de ahora</translation>
    </message>
    <message>
        <source>The evolution is complete.</source>
        <translation>La evolución ha terminado.</translation>
    </message>
    <message>
        <source>First parent</source>
        <translation>Primer padre</translation>
    </message>
    <message>
        <source>Second parent</source>
        <translation>Segundo padre</translation>
    </message>
    <message>
        <source>First child</source>
        <translation>Primer hijo</translation>
    </message>
    <message>
        <source>Second child</source>
        <translation>Segundo hijo</translation>
    </message>
    <message>
        <source>The child</source>
        <translation>El hijo</translation>
    </message>
    <message>
        <source>The mutated child</source>
        <translation>El hijo mutado</translation>
    </message>
    <message>
        <source>%1: %2 That would change a locked rule, so it is undone.</source>
        <translation>%1: %2 Eso cambiaría una regla bloqueada, así que se deshace.</translation>
    </message>
    <message>
        <source>First population</source>
        <translation>Primera población</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, y luego %2</translation>
    </message>
    <message>
        <source>The table has no scores in its train group, so there is nothing to learn from.</source>
        <translation>La tabla no tiene puntuaciones en su grupo de entrenamiento, así que no hay de qué aprender.</translation>
    </message>
    <message>
        <source>The table has no seconds_ columns, so time cannot be an objective.</source>
        <translation>La tabla no tiene columnas seconds_, así que el tiempo no puede ser un objetivo.</translation>
    </message>
    <message>
        <source>The starting rules use “%1”, which the table lacks.</source>
        <translation>Las reglas iniciales usan «%1», que falta en la tabla.</translation>
    </message>
    <message>
        <source>Evolution can start from at most %1 rules of %2 conditions each.</source>
        <translation>La evolución puede partir como máximo de %1 reglas de %2 condiciones cada una.</translation>
    </message>
    <message>
        <source>Validation needs at least two families of datasets with scores.</source>
        <translation>La validación necesita al menos dos familias de conjuntos con puntuaciones.</translation>
    </message>
    <message>
        <source>share of words with three or more syllables</source>
        <translation>proporción de palabras de tres o más sílabas</translation>
    </message>
    <message>
        <source>share of variance in %1 main components</source>
        <translation>proporción de varianza en %1 componentes principales</translation>
    </message>
    <message>
        <source>It is high where a few patterns of words account for much of the text.</source>
        <translation>Es alta donde unos pocos patrones de palabras explican gran parte del texto.</translation>
    </message>
    <message>
        <source>number of documents</source>
        <translation>número de documentos</translation>
    </message>
    <message>
        <source>number of classes</source>
        <translation>número de clases</translation>
    </message>
    <message>
        <source>mean documents per class</source>
        <translation>media de documentos por clase</translation>
    </message>
    <message>
        <source>median documents per class</source>
        <translation>mediana de documentos por clase</translation>
    </message>
    <message>
        <source>deviation of the class sizes</source>
        <translation>desviación del tamaño de las clases</translation>
    </message>
    <message>
        <source>imbalance of the classes</source>
        <translation>desequilibrio de las clases</translation>
    </message>
    <message>
        <source>The deviation of the class sizes over their mean.</source>
        <translation>La desviación del tamaño de las clases entre su media.</translation>
    </message>
    <message>
        <source>variety of the class sizes</source>
        <translation>variedad del tamaño de las clases</translation>
    </message>
    <message>
        <source>The entropy of how often each size recurs: 0 if all classes are equally large.</source>
        <translation>La entropía de cuánto se repite cada tamaño: 0 si todas las clases son igual de grandes.</translation>
    </message>
    <message>
        <source>mean words per document</source>
        <translation>media de palabras por documento</translation>
    </message>
    <message>
        <source>Stop words and words under three letters don&apos;t count.</source>
        <translation>No cuentan las palabras vacías ni las de menos de tres letras.</translation>
    </message>
    <message>
        <source>median words per document</source>
        <translation>mediana de palabras por documento</translation>
    </message>
    <message>
        <source>deviation of the document lengths</source>
        <translation>desviación de la longitud de los documentos</translation>
    </message>
    <message>
        <source>unevenness of the document lengths</source>
        <translation>desigualdad de la longitud de los documentos</translation>
    </message>
    <message>
        <source>The deviation of the lengths over their mean.</source>
        <translation>La desviación de las longitudes entre su media.</translation>
    </message>
    <message>
        <source>variety of the document lengths</source>
        <translation>variedad de la longitud de los documentos</translation>
    </message>
    <message>
        <source>The entropy of how often each length recurs.</source>
        <translation>La entropía de cuánto se repite cada longitud.</translation>
    </message>
    <message>
        <source>mean entropy of the commonest words</source>
        <translation>entropía media de las palabras más comunes</translation>
    </message>
    <message>
        <source>−p log₂ p, over the 50 commonest lemmas.</source>
        <translation>−p log₂ p, sobre los 50 lemas más comunes.</translation>
    </message>
    <message>
        <source>mean tf-idf of the commonest words</source>
        <translation>tf-idf medio de las palabras más comunes</translation>
    </message>
    <message>
        <source>Over the 50 commonest lemmas, in the documents that have them.</source>
        <translation>Sobre los 50 lemas más comunes, en los documentos que los tienen.</translation>
    </message>
    <message>
        <source>percentage of hard documents</source>
        <translation>porcentaje de documentos difíciles</translation>
    </message>
    <message>
        <source>Those that a small neural network gets wrong, among unseen ones in a sample of 2,000. Each class counts the same.</source>
        <translation>Los que falla una red neuronal pequeña, entre los no vistos de una muestra de 2000. Cada clase cuenta igual.</translation>
    </message>
    <message>
        <source>In macro F1, from a quick trial on at most 2,000 documents.</source>
        <translation>En F1 macro, de una prueba rápida con 2000 documentos como máximo.</translation>
    </message>
    <message>
        <source>score of an SVM on words</source>
        <translation>puntuación de una SVM con palabras</translation>
    </message>
    <message>
        <source>gain from word pairs and stop words</source>
        <translation>ganancia por pares de palabras y palabras vacías</translation>
    </message>
    <message>
        <source>gain from trusting few words</source>
        <translation>ganancia por confiar en pocas palabras</translation>
    </message>
    <message>
        <source>Over all uses of nouns, verbs, adjectives and adverbs. English only.</source>
        <translation>Sobre todos los usos de sustantivos, verbos, adjetivos y adverbios. Solo en inglés.</translation>
    </message>
    <message>
        <source>Rare means outside WordNet&apos;s 2,000 commonest lemmas. English only.</source>
        <translation>Rara significa fuera de los 2000 lemas más comunes de WordNet. Solo en inglés.</translation>
    </message>
    <message>
        <source>distinct words per word</source>
        <translation>palabras distintas por palabra</translation>
    </message>
    <message>
        <source>The type-token ratio, in samples of 5,000 lemmas.</source>
        <translation>La razón entre tipos y tokens, en muestras de 5000 lemas.</translation>
    </message>
    <message>
        <source>Uber index of vocabulary richness</source>
        <translation>índice Uber de riqueza léxica</translation>
    </message>
    <message>
        <source>(log tokens)² / log(tokens / types), which depends less on the sample&apos;s length.</source>
        <translation>(log tokens)² / log(tokens / tipos), que depende menos de la longitud de la muestra.</translation>
    </message>
    <message>
        <source>share of words that are used once</source>
        <translation>proporción de palabras usadas una sola vez</translation>
    </message>
    <message>
        <source>words before the vocabulary repeats itself</source>
        <translation>palabras hasta que el vocabulario se repite</translation>
    </message>
    <message>
        <source>The mean length of a run in which distinct words per word fall to 0.72.</source>
        <translation>La longitud media de un tramo en que las palabras distintas por palabra bajan a 0,72.</translation>
    </message>
    <message>
        <source>share of rare words among content words</source>
        <translation>proporción de palabras raras entre las de contenido</translation>
    </message>
    <message>
        <source>share of rare words among distinct words</source>
        <translation>proporción de palabras raras entre las distintas</translation>
    </message>
    <message>
        <source>variety of content words</source>
        <translation>variedad de palabras de contenido</translation>
    </message>
    <message>
        <source>variety of verbs</source>
        <translation>variedad de verbos</translation>
    </message>
    <message>
        <source>variety of nouns</source>
        <translation>variedad de sustantivos</translation>
    </message>
    <message>
        <source>variety of adjectives</source>
        <translation>variedad de adjetivos</translation>
    </message>
    <message>
        <source>characters per word</source>
        <translation>caracteres por palabra</translation>
    </message>
    <message>
        <source>Measuring meta-features</source>
        <translation>Midiendo metaatributos</translation>
    </message>
    <message>
        <source>words per sentence</source>
        <translation>palabras por oración</translation>
    </message>
    <message>
        <source>Flesch reading ease</source>
        <translation>facilidad de lectura de Flesch</translation>
    </message>
    <message>
        <source>Higher is easier to read. English only.</source>
        <translation>Cuanto más alta, más fácil de leer. Solo en inglés.</translation>
    </message>
    <message>
        <source>Flesch–Kincaid grade</source>
        <translation>grado de Flesch–Kincaid</translation>
    </message>
    <message>
        <source>The years of school that a reader needs. English only.</source>
        <translation>Los años de escuela que necesita un lector. Solo en inglés.</translation>
    </message>
    <message>
        <source>share of misspelled words</source>
        <translation>proporción de palabras mal escritas</translation>
    </message>
    <message>
        <source>By an American dictionary, which also rejects names in lower case. English only.</source>
        <translation>Según un diccionario estadounidense, que también rechaza los nombres en minúscula. Solo en inglés.</translation>
    </message>
    <message>
        <source>evenness of the classes</source>
        <translation>uniformidad de las clases</translation>
    </message>
    <message>
        <source>The entropy of the labels over its maximum: 1 if all classes are equally large.</source>
        <translation>La entropía de las etiquetas entre su máximo: 1 si todas las clases son igual de grandes.</translation>
    </message>
    <message>
        <source>growth of the vocabulary</source>
        <translation>crecimiento del vocabulario</translation>
    </message>
    <message>
        <source>Heaps&apos; exponent: 1 if twice the documents bring twice the words, and 0 if they bring none.</source>
        <translation>El exponente de Heaps: 1 si el doble de documentos trae el doble de palabras, y 0 si no trae ninguna.</translation>
    </message>
    <message>
        <source>share of documents that repeat another</source>
        <translation>proporción de documentos que repiten otro</translation>
    </message>
    <message>
        <source>share of English words</source>
        <translation>proporción de palabras inglesas</translation>
    </message>
    <message>
        <source>Text with over 0.5 counts as English.</source>
        <translation>El texto con más de 0,5 cuenta como inglés.</translation>
    </message>
    <message>
        <source>share of punctuation and emoji among tokens</source>
        <translation>proporción de puntuación y emojis entre los tokens</translation>
    </message>
    <message>
        <source>this row has %1 values, but there are %2 attributes.</source>
        <translation>esta fila tiene %1 valores, pero hay %2 atributos.</translation>
    </message>
    <message>
        <source>expected @relation, @attribute or @data.</source>
        <translation>se esperaba @relation, @attribute o @data.</translation>
    </message>
    <message>
        <source>the file needs @attribute lines, and then a @data line.</source>
        <translation>el archivo necesita líneas @attribute y después una línea @data.</translation>
    </message>
    <message>
        <source>a quoted field opens here and never closes. The file may have been cut short.</source>
        <translation>aquí se abre un campo entrecomillado que nunca se cierra. Puede que el archivo esté incompleto.</translation>
    </message>
    <message>
        <source>a quoted field opens here, and text follows its closing quote. Close the field, or double each quote inside it.</source>
        <translation>aquí se abre un campo entrecomillado, y hay texto tras su comilla de cierre. Cierre el campo o duplique cada comilla interior.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 cells.</source>
        <translation>La tabla supera el límite de %L1 celdas.</translation>
    </message>
    <message>
        <source>it holds more than the limit of %L1 files.</source>
        <translation>supera el límite de %L1 archivos.</translation>
    </message>
    <message>
        <source>the folder holds no files.</source>
        <translation>la carpeta no contiene archivos.</translation>
    </message>
    <message>
        <source>this is not text. Every file in a class&apos;s folder must be plain text.</source>
        <translation>no es texto. Todos los archivos de la carpeta de una clase deben ser texto plano.</translation>
    </message>
    <message>
        <source>Files outside the classes&apos; folders, which were left out: %L1.</source>
        <translation>Archivos fuera de las carpetas de las clases, que se omitieron: %L1.</translation>
    </message>
    <message>
        <source>Made by Rulewright %1 on %2.</source>
        <translation>Hecho con Rulewright %1 el %2.</translation>
    </message>
    <message>
        <source>this is a text file, so it cannot be read as “%1”.</source>
        <translation>es un archivo de texto, así que no se puede leer como «%1».</translation>
    </message>
    <message>
        <source>The first word of each line was taken as its label.</source>
        <translation>Se tomó como etiqueta la primera palabra de cada línea.</translation>
    </message>
    <message>
        <source>Reading the folders</source>
        <translation>Leyendo las carpetas</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Leyendo el archivo</translation>
    </message>
    <message>
        <source>the file is empty: it holds no records.</source>
        <translation>el archivo está vacío: no contiene registros.</translation>
    </message>
    <message>
        <source>this is not valid JSON. %1</source>
        <translation>no es JSON válido. %1</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels.</source>
        <translation>su anidamiento supera el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>this row has %1 fields, but the table has %2 columns. Put quotes around text that holds the separator.</source>
        <translation>esta fila tiene %1 campos, pero la tabla tiene %2 columnas. Ponga entre comillas el texto que contenga el separador.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>el archivo está vacío.</translation>
    </message>
    <message>
        <source>The table starts on line %1. What stands above was left out.</source>
        <translation>La tabla empieza en la línea %1. Se omitió lo que hay encima.</translation>
    </message>
    <message>
        <source>the table has more than the limit of %L1 columns.</source>
        <translation>la tabla supera el límite de %L1 columnas.</translation>
    </message>
    <message>
        <source>it has %1 lines, but the documents have %2. Each line needs one label.</source>
        <translation>tiene %1 líneas, pero los documentos tienen %2. Cada línea necesita una etiqueta.</translation>
    </message>
    <message>
        <source>unexpected XML</source>
        <translation>XML inesperado</translation>
    </message>
    <message>
        <source>the workbook is damaged (%1). Save it anew.</source>
        <translation>el libro está dañado (%1). Guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>Of the workbook&apos;s %1 sheets, the largest was read: “%2”.</source>
        <translation>De las %1 hojas del libro se leyó la mayor: «%2».</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 sheets.</source>
        <translation>supera el límite de %L1 hojas.</translation>
    </message>
    <message>
        <source>there is no sheet “%1”. The sheets are: %2.</source>
        <translation>no existe la hoja «%1». Las hojas son: %2.</translation>
    </message>
    <message>
        <source>Row %L1 has a text of more than %L2 characters, which a workbook cannot hold. Save it as CSV.</source>
        <translation>La fila %L1 tiene un texto de más de %L2 caracteres, que no cabe en un libro. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>A workbook cannot hold more than %L1 rows. Save it as CSV.</source>
        <translation>En un libro no caben más de %L1 filas. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>Decision tree, %1, %2</source>
        <translation>Árbol de decisión, %1, %2</translation>
    </message>
    <message>
        <source>Gini</source>
        <translation>Gini</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>entropía</translation>
    </message>
    <message>
        <source>all words</source>
        <translation>todas las palabras</translation>
    </message>
    <message>
        <source>automatic (√) words</source>
        <translation>palabras automáticas (√)</translation>
    </message>
    <message>
        <source>√ words</source>
        <translation>√ palabras</translation>
    </message>
    <message>
        <source>log₂ words</source>
        <translation>log₂ palabras</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Vecinos más cercanos</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Árbol de decisión</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Bosque aleatorio</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Red neuronal</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>SVM lineal</translation>
    </message>
    <message>
        <source>Gaussian naive Bayes</source>
        <translation>Bayes ingenuo gaussiano</translation>
    </message>
    <message>
        <source>tf-idf of lemmas</source>
        <translation>tf-idf de lemas</translation>
    </message>
    <message>
        <source>BERT vectors</source>
        <translation>vectores de BERT</translation>
    </message>
    <message>
        <source>Fitting and scoring</source>
        <translation>Ajustando y puntuando</translation>
    </message>
    <message>
        <source>%1 did not end within its time limit of %L2 s.</source>
        <translation>%1 no terminó dentro de su límite de %L2 s.</translation>
    </message>
    <message>
        <source>The solver of %1 stopped at its iteration limit, so its score may be a little low.</source>
        <translation>El optimizador de %1 llegó a su límite de iteraciones, así que su puntuación puede ser algo baja.</translation>
    </message>
    <message>
        <source>Balanced SVM on words</source>
        <translation>SVM equilibrada con palabras</translation>
    </message>
    <message>
        <source>Balanced SVM on word pairs</source>
        <translation>SVM equilibrada con pares de palabras</translation>
    </message>
    <message>
        <source>NBSVM on word pairs</source>
        <translation>NBSVM con pares de palabras</translation>
    </message>
    <message>
        <source>Sparse SVM on word pairs</source>
        <translation>SVM dispersa con pares de palabras</translation>
    </message>
    <message>
        <source>Balanced SVM on character runs</source>
        <translation>SVM equilibrada con series de caracteres</translation>
    </message>
    <message>
        <source>NBSVM on character runs</source>
        <translation>NBSVM con series de caracteres</translation>
    </message>
    <message>
        <source>Balanced SVM on sentence vectors</source>
        <translation>SVM equilibrada con vectores de oraciones</translation>
    </message>
    <message>
        <source>Kernel ridge on sentence vectors</source>
        <translation>Ridge de núcleo con vectores de oraciones</translation>
    </message>
    <message>
        <source>Blend of SVMs on words, pairs and characters</source>
        <translation>Mezcla de SVM con palabras, pares y caracteres</translation>
    </message>
    <message>
        <source>Blend of two n-gram models</source>
        <translation>Mezcla de dos modelos de n-gramas</translation>
    </message>
    <message>
        <source>Blend of models that favour telling words</source>
        <translation>Mezcla de modelos que priman las palabras reveladoras</translation>
    </message>
    <message>
        <source>Blend of four n-gram models</source>
        <translation>Mezcla de cuatro modelos de n-gramas</translation>
    </message>
    <message>
        <source>Blend of linear models on n-grams and sentence vectors</source>
        <translation>Mezcla de modelos lineales con n-gramas y vectores de oraciones</translation>
    </message>
    <message>
        <source>Blend of n-gram models and sentence vectors</source>
        <translation>Mezcla de modelos de n-gramas y vectores de oraciones</translation>
    </message>
    <message>
        <source>Blend that leans on sentence vectors</source>
        <translation>Mezcla que se apoya en vectores de oraciones</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory for this dataset. Raise the memory budget, or use fewer documents.</source>
        <translation>%1 necesita cerca de %2 de memoria para este conjunto. Suba el límite de memoria o use menos documentos.</translation>
    </message>
    <message>
        <source>RBF kernel</source>
        <translation>núcleo RBF</translation>
    </message>
    <message>
        <source>polynomial kernel of degree %1</source>
        <translation>núcleo polinómico de grado %1</translation>
    </message>
    <message>
        <source>sigmoid kernel</source>
        <translation>núcleo sigmoide</translation>
    </message>
    <message>
        <source>SVM, %1, C = %L2</source>
        <translation>SVM, %1, C = %L2</translation>
    </message>
    <message>
        <source>Linear SVM, squared hinge loss, C = %L1</source>
        <translation>SVM lineal, pérdida bisagra cuadrática, C = %L1</translation>
    </message>
    <message>
        <source>Linear SVM, hinge loss, C = %L1</source>
        <translation>SVM lineal, pérdida bisagra, C = %L1</translation>
    </message>
    <message>
        <source>Logistic regression, %1, C = %L2</source>
        <translation>Regresión logística, %1, C = %L2</translation>
    </message>
    <message>
        <source>the model uses the method “%1”, which this version of Rulewright lacks. Update Rulewright.</source>
        <translation>el modelo usa el método «%1», que falta en esta versión de Rulewright. Actualice Rulewright.</translation>
    </message>
    <message>
        <source>The model is too large to be read again. Choose another method, or fewer classes.</source>
        <translation>El modelo es demasiado grande para volver a leerlo. Elija otro método o menos clases.</translation>
    </message>
    <message>
        <source>this is not a Rulewright model, or its start is damaged.</source>
        <translation>no es un modelo de Rulewright, o su inicio está dañado.</translation>
    </message>
    <message>
        <source>the model is damaged or cut short. Copy it again, or train it anew.</source>
        <translation>el modelo está dañado o incompleto. Cópielo o entrénelo de nuevo.</translation>
    </message>
    <message>
        <source>Multinomial naive Bayes</source>
        <translation>Bayes ingenuo multinomial</translation>
    </message>
    <message>
        <source>Complement naive Bayes, normalised</source>
        <translation>Bayes ingenuo complementario, normalizado</translation>
    </message>
    <message>
        <source>Complement naive Bayes</source>
        <translation>Bayes ingenuo complementario</translation>
    </message>
    <message>
        <source>Bernoulli naive Bayes</source>
        <translation>Bayes ingenuo de Bernoulli</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>distancia de Manhattan</translation>
    </message>
    <message>
        <source>Euclidean distance</source>
        <translation>distancia euclidiana</translation>
    </message>
    <message>
        <source>cosine distance</source>
        <translation>distancia del coseno</translation>
    </message>
    <message>
        <source>Nearest neighbours, %1, k = %2</source>
        <translation>Vecinos más cercanos, %1, k = %2</translation>
    </message>
    <message>
        <source>There is no method “%1”. Did you mean “%2”?</source>
        <translation>No existe el método «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Bayes ingenuo</translation>
    </message>
    <message>
        <source>Decision trees</source>
        <translation>Árboles de decisión</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Regresión logística</translation>
    </message>
    <message>
        <source>Support vector machines</source>
        <translation>Máquinas de vectores de soporte</translation>
    </message>
    <message>
        <source>EHHR on tf-idf</source>
        <translation>EHHR con tf-idf</translation>
    </message>
    <message>
        <source>EHHR on BERT</source>
        <translation>EHHR con BERT</translation>
    </message>
    <message>
        <source>N-gram models</source>
        <translation>Modelos de n-gramas</translation>
    </message>
    <message>
        <source>Sentence vectors</source>
        <translation>Vectores de oraciones</translation>
    </message>
    <message>
        <source>Blends</source>
        <translation>Mezclas</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2.</source>
        <translation>«%1» no es una expresión regular: %2.</translation>
    </message>
    <message>
        <source>No method&apos;s whole id matches “%1”. The nearest id is “%2”, and “svm-.*” matches a family.</source>
        <translation>El id completo de ningún método coincide con «%1». El más parecido es «%2», y «svm-.*» abarca una familia.</translation>
    </message>
    <message>
        <source>This method needs a sentence encoder, and encoders are switched off.</source>
        <translation>Este método necesita un codificador de oraciones, y los codificadores están desactivados.</translation>
    </message>
    <message>
        <source>macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitud</translation>
    </message>
    <message>
        <source>Contradictory: no value of %1 meets both its conditions.</source>
        <translation>Contradictoria: ningún valor de %1 cumple sus dos condiciones.</translation>
    </message>
    <message>
        <source>Shadowed: wherever it holds, rule %1 holds first.</source>
        <translation>Oculta: donde se cumple, antes se cumple la regla %1.</translation>
    </message>
    <message>
        <source>Unused here: the rules above take every dataset of the table.</source>
        <translation>Sin uso aquí: las reglas de arriba se llevan todos los conjuntos de la tabla.</translation>
    </message>
    <message>
        <source>Unused: it holds for no dataset of the table.</source>
        <translation>Sin uso: no se cumple en ningún conjunto de la tabla.</translation>
    </message>
    <message>
        <source>Shadowed: earlier rules (%1) take all its datasets.</source>
        <translation>Oculta: reglas anteriores (%1) se llevan todos sus conjuntos.</translation>
    </message>
    <message>
        <source>“if” or “else”</source>
        <translation>«if» o «else»</translation>
    </message>
    <message>
        <source>“and” or “then”</source>
        <translation>«and» o «then»</translation>
    </message>
    <message>
        <source>a method</source>
        <translation>un método</translation>
    </message>
    <message>
        <source>%1 has no method “%2”.</source>
        <translation>%1 no tiene el método «%2».</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>el final de la línea</translation>
    </message>
    <message>
        <source>the line ends where %1 should follow.</source>
        <translation>la línea termina donde debería seguir %1.</translation>
    </message>
    <message>
        <source>expected %1, but found “%2”.</source>
        <translation>se esperaba %1, pero se encontró «%2».</translation>
    </message>
    <message>
        <source>a meta-feature</source>
        <translation>un metaatributo</translation>
    </message>
    <message>
        <source>%1 has no meta-feature “%2”.</source>
        <translation>%1 no tiene el metaatributo «%2».</translation>
    </message>
    <message>
        <source>“&lt;” or “&gt;”</source>
        <translation>«&lt;» o «&gt;»</translation>
    </message>
    <message>
        <source>a number such as 1234.5</source>
        <translation>un número como 1234.5</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Quiso decir «%1»?</translation>
    </message>
    <message>
        <source>nothing after “else” can ever apply. Move this rule above it.</source>
        <translation>lo que sigue a «else» nunca se aplica. Mueva esta regla más arriba.</translation>
    </message>
    <message>
        <source>there are no rules. The shortest set is “else METHOD”.</source>
        <translation>no hay reglas. El juego más corto es «else MÉTODO».</translation>
    </message>
    <message>
        <source>the last rule must be “else METHOD”.</source>
        <translation>la última regla debe ser «else MÉTODO».</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 MB for rules.</source>
        <translation>supera el límite de %1 MB para reglas.</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>la tabla</translation>
    </message>
    <message>
        <source>Collecting the results of the earlier Slurm job %1.</source>
        <translation>Recogiendo los resultados del trabajo anterior de Slurm %1.</translation>
    </message>
    <message>
        <source>Tasks that did not finish in three attempts: %1. The other results are saved, and the logs are in %2. The same command goes on from here.</source>
        <translation>Tareas que no terminaron en tres intentos: %1. Los demás resultados están guardados, y los registros están en %2. La misma orden continúa desde aquí.</translation>
    </message>
    <message>
        <source>Submitted Slurm job %1. Tasks: %2. On two cores, the longest takes about %3.</source>
        <translation>Se envió el trabajo de Slurm %1. Tareas: %2. Con dos núcleos, la más larga tarda cerca de %3.</translation>
    </message>
    <message>
        <source>The task for %1 ended unfinished, as %2. %3</source>
        <translation>La tarea de %1 quedó sin terminar, como %2. %3</translation>
    </message>
    <message>
        <source>Methods that did not fit in memory on %1: %2.</source>
        <translation>Métodos que no cupieron en memoria con %1: %2.</translation>
    </message>
    <message>
        <source>Slurm&apos;s command “%1” was not found. Run this on a login node of the cluster.</source>
        <translation>No se encontró la orden «%1» de Slurm. Ejecute esto en un nodo de acceso del clúster.</translation>
    </message>
    <message>
        <source>it submitted no job. %1</source>
        <translation>no envió ningún trabajo. %1</translation>
    </message>
    <message>
        <source>Slurm tasks that are waiting or running: %L1</source>
        <translation>Tareas de Slurm en espera o en ejecución: %L1</translation>
    </message>
    <message>
        <source>Slurm does not answer, so it will be asked again. %1</source>
        <translation>Slurm no responde, así que se le volverá a preguntar. %1</translation>
    </message>
    <message>
        <source>Two datasets are named “%1”. Rename one.</source>
        <translation>Dos conjuntos se llaman «%1». Renombre uno.</translation>
    </message>
    <message>
        <source>it holds costs, so a study cannot add scores to it. Choose another file.</source>
        <translation>contiene costes, así que un estudio no puede añadirle puntuaciones. Elija otro archivo.</translation>
    </message>
    <message>
        <source>the key “%1” is missing.</source>
        <translation>falta la clave «%1».</translation>
    </message>
    <message>
        <source>this is not a scenario&apos;s description (%1).</source>
        <translation>no es la descripción de un escenario (%1).</translation>
    </message>
    <message>
        <source>the table has no rows.</source>
        <translation>la tabla no tiene filas.</translation>
    </message>
    <message>
        <source>the table already has “%1”. Give the new column another name.</source>
        <translation>la tabla ya tiene «%1». Dé otro nombre a la columna nueva.</translation>
    </message>
    <message>
        <source>one table has score_ columns and the other cost_ columns.</source>
        <translation>una tabla tiene columnas score_ y la otra, columnas cost_.</translation>
    </message>
    <message>
        <source>none of its rows has the dataset, group and size of a row in the table.</source>
        <translation>ninguna de sus filas tiene el conjunto, el grupo y el tamaño de una fila de la tabla.</translation>
    </message>
    <message>
        <source>Rows of the table that the file says nothing about, and that stay unknown: %L1.</source>
        <translation>Filas de la tabla de las que el archivo no dice nada, y que siguen sin valor: %L1.</translation>
    </message>
    <message>
        <source>Rows of the file that meet no row of the table: %L1.</source>
        <translation>Filas del archivo que no corresponden a ninguna de la tabla: %L1.</translation>
    </message>
    <message>
        <source>it is not a number. Write numbers plainly, such as 1234.5.</source>
        <translation>no es un número. Escriba los números de forma simple, como 1234.5.</translation>
    </message>
    <message>
        <source>it is not a whole number.</source>
        <translation>no es un número entero.</translation>
    </message>
    <message>
        <source>its comma could mark decimals or thousands. Use one decimal mark throughout, and no thousands separator.</source>
        <translation>su coma podría marcar decimales o millares. Use siempre el mismo signo decimal, sin separador de millares.</translation>
    </message>
    <message>
        <source>the column “%1” holds “%2”: %3</source>
        <translation>la columna «%1» contiene «%2»: %3</translation>
    </message>
    <message>
        <source>“%1” already has a row in this group and at this size.</source>
        <translation>«%1» ya tiene una fila en este grupo y con este tamaño.</translation>
    </message>
    <message>
        <source>“%1” looks like a summary of the rows above. Remove the row, or rename the dataset.</source>
        <translation>«%1» parece un resumen de las filas anteriores. Quite la fila o renombre el conjunto.</translation>
    </message>
    <message>
        <source>two columns are named “%1”.</source>
        <translation>dos columnas se llaman «%1».</translation>
    </message>
    <message>
        <source>it has both score_ and cost_ columns. Keep one kind.</source>
        <translation>tiene columnas score_ y cost_. Conserve un solo tipo.</translation>
    </message>
    <message>
        <source>no column&apos;s name starts with feature_, score_ or cost_.</source>
        <translation>ningún nombre de columna empieza por feature_, score_ o cost_.</translation>
    </message>
    <message>
        <source>this row names no dataset.</source>
        <translation>esta fila no nombra ningún conjunto.</translation>
    </message>
    <message>
        <source>the group is “%1”, but it must be “train” or “test”.</source>
        <translation>el grupo es «%1», pero debe ser «train» o «test».</translation>
    </message>
    <message>
        <source>the workspace cannot be read or written (%1). What it held is unchanged. If the disk is full, make room and try again.</source>
        <translation>no se puede leer o escribir el espacio de trabajo (%1). Su contenido no ha cambiado. Si el disco está lleno, libere espacio y reinténtelo.</translation>
    </message>
    <message>
        <source>this file exists, and a new workspace never replaces one. Choose another name.</source>
        <translation>este archivo existe, y un espacio de trabajo nuevo nunca reemplaza otro. Elija otro nombre.</translation>
    </message>
    <message>
        <source>this is not a Rulewright workspace.</source>
        <translation>no es un espacio de trabajo de Rulewright.</translation>
    </message>
    <message>
        <source>another Rulewright window has this workspace open.</source>
        <translation>otra ventana de Rulewright tiene abierto este espacio de trabajo.</translation>
    </message>
    <message>
        <source>a newer Rulewright made this workspace. Update Rulewright to open it.</source>
        <translation>este espacio de trabajo es de un Rulewright más reciente. Actualice Rulewright para abrirlo.</translation>
    </message>
    <message>
        <source>Saving in the workspace</source>
        <translation>Guardando en el espacio de trabajo</translation>
    </message>
    <message>
        <source>the dataset “%1” is damaged. Restore the workspace from a backup.</source>
        <translation>el conjunto «%1» está dañado. Restaure el espacio de trabajo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Each of these documents was fitted on by one of the models, so none can score them fairly.</source>
        <translation>Alguno de los modelos se ajustó con cada uno de estos documentos, así que ninguno sirve para puntuarlos con justicia.</translation>
    </message>
    <message>
        <source>--memory-budget takes a size such as 500M or 4G, not “%1”.</source>
        <translation>--memory-budget admite un tamaño como 500M o 4G, no «%1».</translation>
    </message>
    <message>
        <source>a quoted value opens here and never closes.</source>
        <translation>aquí se abre un valor entrecomillado que nunca se cierra.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>Such as utf-8 or windows-1252. The default is told by the content.</source>
        <translation>Por ejemplo, utf-8 o windows-1252. Por omisión se deduce del contenido.</translation>
    </message>
    <message>
        <source>The column with the labels. Repeat it for columns of 0 and 1.</source>
        <translation>La columna de las etiquetas. Repítalo para columnas de 0 y 1.</translation>
    </message>
    <message>
        <source>Labels that differ only in letter case are different classes.</source>
        <translation>Las etiquetas que solo difieren en mayúsculas son clases distintas.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as utf-8, windows-1252 or shift_jis, not “%1”.</source>
        <translation>--encoding admite un nombre como utf-8, windows-1252 o shift_jis, no «%1».</translation>
    </message>
    <message>
        <source>The name or folder of the model&apos;s encoder, if it has moved.</source>
        <translation>El nombre o la carpeta del codificador del modelo, si se ha movido.</translation>
    </message>
    <message>
        <source>Standard input can be read only once, so only one file can be “-”.</source>
        <translation>La entrada estándar solo se puede leer una vez, así que solo un archivo puede ser «-».</translation>
    </message>
    <message>
        <source>Slurm&apos;s tasks cannot read a pipe. Give --slurm files or folders.</source>
        <translation>Las tareas de Slurm no pueden leer una tubería. Dé a --slurm archivos o carpetas.</translation>
    </message>
    <message>
        <source>Rows with nothing in them that the model knows, which have no label and need review: %L1 of %L2.</source>
        <translation>Filas sin nada que el modelo conozca, que quedan sin etiqueta y hay que revisar: %L1 de %L2.</translation>
    </message>
    <message>
        <source>it is not clear which column was “%1” in the model&apos;s file. The columns are %2.</source>
        <translation>no está claro qué columna era «%1» en el archivo del modelo. Las columnas son %2.</translation>
    </message>
    <message>
        <source>There was no time or memory to add the held-out documents to it.</source>
        <translation>No hubo tiempo o memoria para añadirle los documentos reservados.</translation>
    </message>
    <message>
        <source>this line is not UTF-8, though most of the file is. Mend it, or read past it with --encoding utf-8.</source>
        <translation>esta línea no es UTF-8, aunque casi todo el archivo sí. Corríjala, o pásela por alto con --encoding utf-8.</translation>
    </message>
    <message>
        <source>its text encoding is unknown. Save it as UTF-8, or name it with --encoding.</source>
        <translation>se desconoce su codificación. Guárdelo como UTF-8, o indíquela con --encoding.</translation>
    </message>
    <message>
        <source>it is past the limit of 700 MB for text that must be decoded. Save it as UTF-8.</source>
        <translation>supera el límite de 700 MB para texto que hay que descodificar. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 Process %2 on the host “%3” holds the lock %4. If that process has ended, the lock expires within %5 minutes, or you can delete it.</source>
        <translation>%1 El proceso %2 del equipo «%3» tiene el bloqueo %4. Si ese proceso ha terminado, el bloqueo caduca en %5 minutos, o puede borrarlo.</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of 4 GB, or of 1 GB where that is over 100 times its size. Split it.</source>
        <translation>al descomprimirse supera el límite de 4 GB, o el de 1 GB si eso es más de 100 veces su tamaño. Divídalo.</translation>
    </message>
    <message>
        <source>the column “%1” has %2 different values in %3 rows, so it looks like an id and not like a label. Choose the column that holds the classes.</source>
        <translation>la columna «%1» tiene %2 valores distintos en %3 filas, así que parece un identificador y no una etiqueta. Elija la columna de las clases.</translation>
    </message>
    <message>
        <source>the column “%1” has %2 different values, more than the limit of %3 classes. Is it an id, and not the label?</source>
        <translation>la columna «%1» tiene %2 valores distintos, más del límite de %3 clases. ¿Es un identificador, y no la etiqueta?</translation>
    </message>
    <message>
        <source>the column “%1” holds “%2”. Where several columns give the labels, each holds 0 or 1.</source>
        <translation>la columna «%1» contiene «%2». Cuando varias columnas dan las etiquetas, cada una contiene 0 o 1.</translation>
    </message>
    <message>
        <source>Labels that differ only in letter case are one class, unless --keep-case is given: %1.</source>
        <translation>Las etiquetas que solo difieren en mayúsculas son una sola clase, salvo con --keep-case: %1.</translation>
    </message>
    <message>
        <source>Labels that differ only in spaces, invisible characters, Unicode form or a final “.” or “.0” are one class: %1.</source>
        <translation>Las etiquetas que solo difieren en espacios, caracteres invisibles, forma Unicode o un «.» o «.0» final son una sola clase: %1.</translation>
    </message>
    <message>
        <source>no document can be held out for scoring, because the texts of each class differ only in case, digits or punctuation. Add more documents.</source>
        <translation>no se puede reservar ningún documento para puntuar, porque los textos de cada clase solo difieren en mayúsculas, dígitos o puntuación. Añada más documentos.</translation>
    </message>
    <message>
        <source>another Rulewright is changing this memory.</source>
        <translation>otro Rulewright está modificando esta memoria.</translation>
    </message>
    <message>
        <source>Give its folder with --encoder, or choose it under File &gt; Encoders and open the model again.</source>
        <translation>Indique su carpeta con --encoder, o elíjala en Archivo &gt; Codificadores y vuelva a abrir el modelo.</translation>
    </message>
    <message>
        <source>The model&apos;s encoder is no longer in %1, and is not among the installed ones. %2</source>
        <translation>El codificador del modelo ya no está en %1, ni entre los instalados. %2</translation>
    </message>
    <message>
        <source>The encoder %1 is not the one that this model was trained with. %2</source>
        <translation>El codificador %1 no es aquel con el que se entrenó este modelo. %2</translation>
    </message>
    <message>
        <source>%1 arrived damaged, and was thrown away. Try again.</source>
        <translation>%1 llegó dañado y se descartó. Reinténtelo.</translation>
    </message>
    <message>
        <source>another Rulewright is downloading it.</source>
        <translation>otro Rulewright lo está descargando.</translation>
    </message>
    <message>
        <source>a module lies outside the encoder&apos;s folder.</source>
        <translation>un módulo está fuera de la carpeta del codificador.</translation>
    </message>
    <message>
        <source>Rulewright runs the modules Transformer, Pooling and Normalize, and this has: %1.</source>
        <translation>Rulewright ejecuta los módulos Transformer, Pooling y Normalize, y este tiene: %1.</translation>
    </message>
    <message>
        <source>Rulewright cannot follow its setting “%1”, so its vectors would be wrong.</source>
        <translation>Rulewright no puede respetar su ajuste «%1», así que sus vectores serían erróneos.</translation>
    </message>
    <message>
        <source>the answer is no list of files</source>
        <translation>la respuesta no es una lista de archivos</translation>
    </message>
    <message>
        <source>the list of files has more than %1 pages</source>
        <translation>la lista de archivos tiene más de %1 páginas</translation>
    </message>
    <message>
        <source>it redirects too often, or to an unsafe address</source>
        <translation>redirige demasiadas veces, o a una dirección insegura</translation>
    </message>
    <message>
        <source>The hub is busy, and asks to wait %1</source>
        <translation>El servidor está ocupado y pide esperar %1</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on %2, and set HF_TOKEN to a token of that account. %3</source>
        <translation>%1 es de acceso restringido. Acepte sus condiciones en %2 y ponga en HF_TOKEN un token de esa cuenta. %3</translation>
    </message>
    <message>
        <source>%1 does not accept the token in HF_TOKEN (401). Renew it, or unset it for a public model. %2</source>
        <translation>%1 no acepta el token de HF_TOKEN (401). Renuévelo, o quítelo si el modelo es público. %2</translation>
    </message>
    <message>
        <source>%1 asks for a token for %2 (401): it is private or gated, or the name is misspelt. If you have access, set HF_TOKEN.</source>
        <translation>%1 pide un token para %2 (401): es privado o restringido, o el nombre está mal escrito. Si tiene acceso, defina HF_TOKEN.</translation>
    </message>
    <message>
        <source>%1 forbids access to %2 (403). The account of HF_TOKEN lacks permission, or a mirror or proxy blocks it. %3</source>
        <translation>%1 prohíbe el acceso a %2 (403). La cuenta de HF_TOKEN no tiene permiso, o un espejo o un proxy lo bloquea. %3</translation>
    </message>
    <message>
        <source>too many requests, 429; HF_TOKEN raises the limit</source>
        <translation>demasiadas peticiones, 429; HF_TOKEN eleva el límite</translation>
    </message>
    <message>
        <source>The encoder %1 is not the one that this model was trained with, which was %2.</source>
        <translation>El codificador %1 no es aquel con el que se entrenó este modelo, que fue %2.</translation>
    </message>
    <message>
        <source>The rows&apos; weights are not used: each row counts once.</source>
        <translation>No se usan los pesos de las filas: cada fila cuenta una vez.</translation>
    </message>
    <message>
        <source>expected an attribute&apos;s number from 0 to %1, or “}”.</source>
        <translation>se esperaba un número de atributo de 0 a %1, o «}».</translation>
    </message>
    <message>
        <source>Some files are not UTF-8. They were read as %1.</source>
        <translation>Algunos archivos no son UTF-8. Se leyeron como %1.</translation>
    </message>
    <message>
        <source>Links to other files or folders, which were not followed: %L1.</source>
        <translation>Enlaces a otros archivos o carpetas, que no se siguieron: %L1.</translation>
    </message>
    <message>
        <source>Convert it to CSV, such as with pandas: %1</source>
        <translation>Conviértalo a CSV, por ejemplo con pandas: %1</translation>
    </message>
    <message>
        <source>Copy its texts into a table, or save each as a plain text file.</source>
        <translation>Copie sus textos en una tabla, o guarde cada uno como archivo de texto plano.</translation>
    </message>
    <message>
        <source>a file of %1</source>
        <translation>un archivo de %1</translation>
    </message>
    <message>
        <source>Unpack it first. Only gzip and zip are read as they are.</source>
        <translation>Descomprímalo primero. Solo gzip y zip se leen tal cual.</translation>
    </message>
    <message>
        <source>Export it as CSV from the program that made it.</source>
        <translation>Expórtelo como CSV desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>this is a Rulewright model, not a table.</source>
        <translation>esto es un modelo de Rulewright, no una tabla.</translation>
    </message>
    <message>
        <source>a binary Excel workbook (.xlsb)</source>
        <translation>un libro binario de Excel (.xlsb)</translation>
    </message>
    <message>
        <source>a document of Apple&apos;s Numbers or Pages</source>
        <translation>un documento de Numbers o Pages, de Apple</translation>
    </message>
    <message>
        <source>a document of Word, PowerPoint or Writer</source>
        <translation>un documento de Word, PowerPoint o Writer</translation>
    </message>
    <message>
        <source>a workbook in the XML of Excel 2003</source>
        <translation>un libro en el XML de Excel 2003</translation>
    </message>
    <message>
        <source>this is %1, which Rulewright does not read. %2</source>
        <translation>esto es %1, que Rulewright no lee. %2</translation>
    </message>
    <message>
        <source>it is protected by a password. Save a copy without one.</source>
        <translation>está protegido con contraseña. Guarde una copia sin ella.</translation>
    </message>
    <message>
        <source>Open it in its own program, and save it as .xlsx or CSV.</source>
        <translation>Ábralo con su propio programa y guárdelo como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>it is past the limit of 500 MB for HTML. Save it as CSV.</source>
        <translation>supera el límite de 500 MB para HTML. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>this zip archive holds %1. Unpack it, and choose one file.</source>
        <translation>este archivo zip contiene %1. Descomprímalo y elija un archivo.</translation>
    </message>
    <message>
        <source>this is not text: it holds a zero byte. Save the table as CSV in UTF-8, or if it is UTF-16, say so with --encoding.</source>
        <translation>esto no es texto: contiene un byte cero. Guarde la tabla como CSV en UTF-8 o, si es UTF-16, indíquelo con --encoding.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. It was read as %1, which --encoding can change.</source>
        <translation>El archivo no es UTF-8. Se leyó como %1, lo que --encoding puede cambiar.</translation>
    </message>
    <message>
        <source>The header goes on to line %1, and the data starts below that.</source>
        <translation>El encabezado sigue hasta la línea %1, y los datos empiezan debajo.</translation>
    </message>
    <message>
        <source>Records whose annotators are evenly split, and so give no answer: %L1 (%2).</source>
        <translation>Registros cuyos anotadores empatan, y por eso no dan respuesta: %L1 (%2).</translation>
    </message>
    <message>
        <source>Cells with an error such as #N/A, or a formula with no result, were read as empty: %L1 (line %2).</source>
        <translation>Celdas con un error como #N/A, o una fórmula sin resultado, que se leyeron vacías: %L1 (línea %2).</translation>
    </message>
    <message>
        <source>it holds no table.</source>
        <translation>no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>a cell&apos;s text is missing</source>
        <translation>falta el texto de una celda</translation>
    </message>
    <message>
        <source>an old Office file, but no workbook of Excel 97 or later</source>
        <translation>un archivo antiguo de Office, pero no un libro de Excel 97 o posterior</translation>
    </message>
    <message>
        <source>the workbook or zip archive is damaged or cut short. Copy it again, or save it anew.</source>
        <translation>el libro o el archivo zip está dañado o truncado. Cópielo de nuevo, o vuelva a guardarlo.</translation>
    </message>
    <message>
        <source>%1 ran out of memory.</source>
        <translation>%1 se quedó sin memoria.</translation>
    </message>
    <message>
        <source>the model has format %1, and this version of Rulewright reads up to %2. The file is newer, or damaged.</source>
        <translation>el modelo tiene el formato %1, y esta versión de Rulewright lee hasta el %2. El archivo es más reciente o está dañado.</translation>
    </message>
    <message>
        <source>a study on Slurm needs an ordinary file, not a pipe or a device.</source>
        <translation>un estudio en Slurm necesita un archivo normal, no una tubería ni un dispositivo.</translation>
    </message>
    <message>
        <source>This cluster has job arrays switched off. Run the study in one job, without --slurm.</source>
        <translation>Este clúster tiene desactivados los arrays de trabajos. Ejecute el estudio en un solo trabajo, sin --slurm.</translation>
    </message>
    <message>
        <source>Slurm holds back tasks of job %1, for the reason: %2. Ctrl+C cancels the job.</source>
        <translation>Slurm retiene tareas del trabajo %1, por este motivo: %2. Ctrl+C cancela el trabajo.</translation>
    </message>
    <message>
        <source>Slurm still does not answer (%1). Job %2 was left as it is, and the same command collects its results.</source>
        <translation>Slurm sigue sin responder (%1). El trabajo %2 se dejó como estaba, y la misma orden recoge sus resultados.</translation>
    </message>
    <message>
        <source>a study is writing this table. Wait for it to end.</source>
        <translation>un estudio está escribiendo esta tabla. Espere a que termine.</translation>
    </message>
    <message>
        <source>the texts have no usable words. A word needs 3 to 30 letters, and stop words such as “the” don&apos;t count. Check which column holds the text. For codes such as part numbers, use a method on characters, as the default training does.</source>
        <translation>los textos no tienen palabras útiles. Una palabra necesita de 3 a 30 letras, y las palabras vacías como «the» no cuentan. Compruebe qué columna contiene el texto. Para códigos como números de pieza, use un método de caracteres, como hace el entrenamiento predeterminado.</translation>
    </message>
    <message>
        <source>a workspace must be an ordinary file, not a pipe or a device.</source>
        <translation>un espacio de trabajo debe ser un archivo normal, no una tubería ni un dispositivo.</translation>
    </message>
    <message>
        <source>Lines between two quotes were read as one text. --quote none keeps them apart.</source>
        <translation>Las líneas entre dos comillas se leyeron como un solo texto. --quote none las mantiene separadas.</translation>
    </message>
    <message>
        <source>this would be CSV, and not .%1. Give it a name that ends in .csv.</source>
        <translation>esto sería CSV, y no .%1. Dele un nombre que termine en .csv.</translation>
    </message>
    <message>
        <source>Line %1 was taken as the header. If it is a document, say so with --header no.</source>
        <translation>La línea %1 se tomó como encabezado. Si es un documento, indíquelo con --header no.</translation>
    </message>
    <message>
        <source>What a score must gain to be worth twice the time, such as 0.002.</source>
        <translation>Lo que debe ganar una puntuación para valer el doble de tiempo, por ejemplo 0.002.</translation>
    </message>
    <message>
        <source>A rule file whose own recipes can be named like any method.</source>
        <translation>Un archivo de reglas cuyas recetas propias pueden nombrarse como cualquier método.</translation>
    </message>
    <message>
        <source>“quick” has shipped rules that spare more time. “thorough” races every method against the pick.</source>
        <translation>«quick» tiene reglas incluidas que ahorran más tiempo. «thorough» hace competir cada método con el elegido.</translation>
    </message>
    <message>
        <source>The results table that the reasons quote.</source>
        <translation>La tabla de resultados que citan las razones.</translation>
    </message>
    <message>
        <source>That is: %1</source>
        <translation>Es decir: %1</translation>
    </message>
    <message>
        <source>They were matched on the fitting part, %L1 of %L2 documents.</source>
        <translation>Se aplicaron a la parte de ajuste, %L1 de %L2 documentos.</translation>
    </message>
    <message>
        <source>To let your rules learn from this dataset, add it to your table and evolve again:</source>
        <translation>Para que sus reglas aprendan de este conjunto de datos, añádalo a su tabla y evolucione de nuevo:</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>%1, fitted on %2 documents of “%3”.</source>
        <translation>%1, ajustado con %2 documentos de «%3».</translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation>Reglas: %1.</translation>
    </message>
    <message>
        <source>Encoder: %1.</source>
        <translation>Codificador: %1.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservados</translation>
    </message>
    <message>
        <source>Of the documents given this label, the share that really have it</source>
        <translation>De los documentos que recibieron esta etiqueta, la proporción que de verdad la tiene</translation>
    </message>
    <message>
        <source>Of the documents that have this label, the share that were found</source>
        <translation>De los documentos que tienen esta etiqueta, la proporción que se encontró</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall</source>
        <translation>La media armónica de la precisión y la sensibilidad</translation>
    </message>
    <message>
        <source>Most telling words</source>
        <translation>Palabras más reveladoras</translation>
    </message>
    <message>
        <source>The words that most set this class apart in your data</source>
        <translation>Las palabras que más distinguen esta clase en sus datos</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Documents of the fitting part. A method that falls behind in a race gets fewer.</source>
        <translation>Documentos de la parte de ajuste. El método que se rezaga en una carrera recibe menos.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>% of the label</source>
        <translation>% de la etiqueta</translation>
    </message>
    <message>
        <source>True ↓  Predicted →</source>
        <translation>Real ↓  Predicha →</translation>
    </message>
    <message>
        <source>F1 of each class</source>
        <translation>F1 de cada clase</translation>
    </message>
    <message>
        <source>Recommendation for %1</source>
        <translation>Recomendación para %1</translation>
    </message>
    <message>
        <source>The dataset</source>
        <translation>El conjunto de datos</translation>
    </message>
    <message>
        <source>%L1 documents, %L2 classes</source>
        <translation>%L1 documentos, %L2 clases</translation>
    </message>
    <message>
        <source>Text columns: %1</source>
        <translation>Columnas de texto: %1</translation>
    </message>
    <message>
        <source>Label column: %1</source>
        <translation>Columna de etiquetas: %1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
    <message>
        <source>The largest classes</source>
        <translation>Las clases mayores</translation>
    </message>
    <message>
        <source>“%1” for the class “%2”</source>
        <translation>«%1» para la clase «%2»</translation>
    </message>
    <message>
        <source>A word in the text gives the label away: %1. If new documents lack it, the score will not hold.</source>
        <translation>Una palabra del texto delata la etiqueta: %1. Si falta en los documentos nuevos, la puntuación no se mantendrá.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textos</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>no label here is a person&apos;s. %1</source>
        <translation>ninguna etiqueta de aquí es de una persona. %1</translation>
    </message>
    <message>
        <source>The starting rules may have seen every row, so they have no unseen score. This one is for rules evolved afresh, with the same settings.</source>
        <translation>Las reglas iniciales pueden haber visto todas las filas, así que no tienen puntuación en datos no vistos. Esta es de reglas evolucionadas desde cero, con los mismos ajustes.</translation>
    </message>
    <message>
        <source>A model can be refitted only on its own classes. Train a new one.</source>
        <translation>Un modelo solo puede reajustarse con sus propias clases. Entrene uno nuevo.</translation>
    </message>
    <message>
        <source>Fitted blend of five n-gram models</source>
        <translation>Mezcla ajustada de cinco modelos de n-gramas</translation>
    </message>
    <message>
        <source>Fitted blend of three n-gram models</source>
        <translation>Mezcla ajustada de tres modelos de n-gramas</translation>
    </message>
    <message>
        <source>Fitted blend of words and word pairs</source>
        <translation>Mezcla ajustada de palabras y pares de palabras</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams and sentence vectors</source>
        <translation>Mezcla ajustada de n-gramas y vectores de oraciones</translation>
    </message>
    <message>
        <source>“%1” is not a method, or a share from 0.001 to 1000 and a method. Put + between the parts.</source>
        <translation>«%1» no es un método, ni una proporción de 0.001 a 1000 y un método. Ponga + entre las partes.</translation>
    </message>
    <message>
        <source>“%1” is itself a blend. Name its parts: %2.</source>
        <translation>«%1» ya es una mezcla. Nombre sus partes: %2.</translation>
    </message>
    <message>
        <source>“%1” stands twice in the blend.</source>
        <translation>«%1» aparece dos veces en la mezcla.</translation>
    </message>
    <message>
        <source>A blend with “fit” finds its own weights. Leave out the shares, or the word.</source>
        <translation>Una mezcla con «fit» encuentra sus propios pesos. Quite las proporciones, o esa palabra.</translation>
    </message>
    <message>
        <source>“%1” cannot be blended. The methods on n-grams and sentence vectors can, such as words-svm, pairs-nbsvm, chars-svm and sentence-kernel.</source>
        <translation>«%1» no se puede mezclar. Los métodos de n-gramas y de vectores de oraciones sí, como words-svm, pairs-nbsvm, chars-svm y sentence-kernel.</translation>
    </message>
    <message>
        <source>a name for the recipe</source>
        <translation>un nombre para la receta</translation>
    </message>
    <message>
        <source>there is a recipe “%1” already. Choose another name.</source>
        <translation>ya existe una receta «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>“=”</source>
        <translation>«=»</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 recipes.</source>
        <translation>hay más recetas que el límite de %1.</translation>
    </message>
    <message>
        <source>it has no line such as “recipe mine = fit pairs-svm + chars-svm”.</source>
        <translation>no tiene ninguna línea como «recipe mia = fit pairs-svm + chars-svm».</translation>
    </message>
    <message>
        <source>The table is not about Rulewright&apos;s methods, so a dataset cannot be added to it.</source>
        <translation>La tabla no trata de los métodos de Rulewright, así que no se le puede añadir un conjunto de datos.</translation>
    </message>
    <message>
        <source>On the %1 similar corpora, this recipe scored %2 above the next, %3.</source>
        <translation>En los %1 corpus parecidos, esta receta puntuó %2 por encima de la siguiente, %3.</translation>
    </message>
    <message>
        <source>On the %1 similar corpora, this recipe scored %2 below the best, %3.</source>
        <translation>En los %1 corpus parecidos, esta receta puntuó %2 por debajo de la mejor, %3.</translation>
    </message>
    <message>
        <source>That one took %1 times as long to fit.</source>
        <translation>Aquella tardó %1 veces lo que esta en ajustarse.</translation>
    </message>
    <message>
        <source>They were smaller, with up to %L1 documents.</source>
        <translation>Eran más pequeños, con hasta %L1 documentos.</translation>
    </message>
    <message>
        <source>It needs a sentence encoder.</source>
        <translation>Necesita un codificador de oraciones.</translation>
    </message>
    <message>
        <source>Encoders are switched off. Switch them on to use it.</source>
        <translation>Los codificadores están desactivados. Actívelos para usarla.</translation>
    </message>
    <message>
        <source>It would need about %1 of memory.</source>
        <translation>Necesitaría unos %1 de memoria.</translation>
    </message>
    <message>
        <source>Raise the memory budget, or use fewer documents.</source>
        <translation>Aumente el presupuesto de memoria, o use menos documentos.</translation>
    </message>
    <message>
        <source>Choose it as the method to train it all the same.</source>
        <translation>Elíjala como método para entrenarla de todos modos.</translation>
    </message>
    <message>
        <source>It would take about %1.</source>
        <translation>Tardaría alrededor de %1.</translation>
    </message>
    <message>
        <source>A time budget of %L1 s allows it.</source>
        <translation>Un presupuesto de tiempo de %L1 s lo permite.</translation>
    </message>
    <message>
        <source>a rival</source>
        <translation>un rival</translation>
    </message>
    <message>
        <source>in reserve</source>
        <translation>de reserva</translation>
    </message>
    <message>
        <source>%1 labels a class is few</source>
        <translation>%1 etiquetas por clase son pocas</translation>
    </message>
    <message>
        <source>%1 labels a class is plenty</source>
        <translation>%1 etiquetas por clase son bastantes</translation>
    </message>
    <message>
        <source>%1 words a document is short</source>
        <translation>%1 palabras por documento es poco</translation>
    </message>
    <message>
        <source>%1 words a document is long</source>
        <translation>%1 palabras por documento es mucho</translation>
    </message>
    <message>
        <source>%1 documents is few</source>
        <translation>%1 documentos son pocos</translation>
    </message>
    <message>
        <source>%1 documents is many</source>
        <translation>%1 documentos son muchos</translation>
    </message>
    <message>
        <source>%1 classes is few</source>
        <translation>%1 clases son pocas</translation>
    </message>
    <message>
        <source>%1 classes is many</source>
        <translation>%1 clases son muchas</translation>
    </message>
    <message>
        <source>The classes differ much in size, with an evenness of %1</source>
        <translation>Las clases difieren mucho en tamaño, con una uniformidad de %1</translation>
    </message>
    <message>
        <source>The classes are of similar size, with an evenness of %1</source>
        <translation>Las clases son de tamaño parecido, con una uniformidad de %1</translation>
    </message>
    <message>
        <source>The text is not English: its share of English words is %1</source>
        <translation>El texto no está en inglés: su proporción de palabras inglesas es %1</translation>
    </message>
    <message>
        <source>The text is English: its share of English words is %1</source>
        <translation>El texto está en inglés: su proporción de palabras inglesas es %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menor que %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>mayor que %1</translation>
    </message>
    <message>
        <source>not below %1</source>
        <translation>no menor que %1</translation>
    </message>
    <message>
        <source>not above %1</source>
        <translation>no mayor que %1</translation>
    </message>
    <message>
        <source>%1 is %2, %3</source>
        <translation>%1 es %2, %3</translation>
    </message>
    <message>
        <source>No rule that holds can run here, so %1 stands in.</source>
        <translation>Ninguna regla que se cumple puede ejecutarse aquí, así que %1 la sustituye.</translation>
    </message>
    <message>
        <source>Rule %1 (%2) is passed over. %3 %4</source>
        <translation>La regla %1 (%2) se pasa por alto. %3 %4</translation>
    </message>
    <message>
        <source>The blend has only the parts that were finished: %1.</source>
        <translation>La mezcla solo tiene las partes que se terminaron: %1.</translation>
    </message>
    <message>
        <source>Right on %L1 of %L2 documents, each held out in turn</source>
        <translation>Acierta en %L1 de %L2 documentos, reservados por turnos</translation>
    </message>
    <message>
        <source>Right on %L1 of %L2 held-out documents</source>
        <translation>Acierta en %L1 de %L2 documentos reservados</translation>
    </message>
    <message>
        <source>labels %1% (documents: %2) at %3% accuracy (95% interval %4% to %5%)</source>
        <translation>etiqueta el %1% (documentos: %2) con un %3% de exactitud (intervalo del 95%: de %4% a %5%)</translation>
    </message>
    <message>
        <source>The rules&apos; pick won the race: it had the best %1 on %2 validation documents.</source>
        <translation>La elección de las reglas ganó la carrera: obtuvo el mejor valor de %1 en %2 documentos de validación.</translation>
    </message>
    <message>
        <source>The rules&apos; pick, %1, was %2 behind %3 in %4, on %5 validation documents.</source>
        <translation>La elección de las reglas, %1, quedó %2 por detrás de %3 en %4, en %5 documentos de validación.</translation>
    </message>
    <message>
        <source>That is within chance, so the pick stays.</source>
        <translation>Eso entra dentro del azar, así que la elección se mantiene.</translation>
    </message>
    <message>
        <source>Corrections name classes that no row was predicted as, such as: %1. Check them for typing mistakes.</source>
        <translation>Hay correcciones con clases que no se predijeron en ninguna fila, como: %1. Compruebe que no sean erratas.</translation>
    </message>
    <message>
        <source>the table&apos;s scores for “%1” are of “%2”. Study it again, or choose another name.</source>
        <translation>las puntuaciones de la tabla para «%1» son de «%2». Estúdiela de nuevo, o elija otro nombre.</translation>
    </message>
    <message>
        <source>Also write the vector of each layer.</source>
        <translation>Escribir también el vector de cada capa.</translation>
    </message>
    <message>
        <source>What stands between several labels in a cell.</source>
        <translation>Lo que separa varias etiquetas en una celda.</translation>
    </message>
    <message>
        <source>Reading text from the column “%1”. No column holds labels of these classes.</source>
        <translation>Se lee el texto de la columna «%1». Ninguna columna tiene etiquetas de estas clases.</translation>
    </message>
    <message>
        <source>Which meta-features. “all” is the first three.</source>
        <translation>Qué metaatributos. «all» son los tres primeros conjuntos.</translation>
    </message>
    <message>
        <source>Add a column with the probability of each class.</source>
        <translation>Añadir una columna con la probabilidad de cada clase.</translation>
    </message>
    <message>
        <source>--fit-on takes a number from 2, as in “100” or “8/class”, not “%1”.</source>
        <translation>--fit-on requiere un número desde 2, como en «100» u «8/class», no «%1».</translation>
    </message>
    <message>
        <source>Fit on only this many documents, and score on half of all.</source>
        <translation>Ajustar solo con este número de documentos, y evaluar con la mitad de todos.</translation>
    </message>
    <message>
        <source>No document has a label, so this model has no score. Correct some of its labels, and train again.</source>
        <translation>Ningún documento tiene etiqueta, así que este modelo no tiene puntuación. Corrija algunas de sus etiquetas y entrene de nuevo.</translation>
    </message>
    <message>
        <source>
Saved %1 as %2.</source>
        <translation>
Se guardó %1 como %2.</translation>
    </message>
    <message>
        <source>A class on each line, with an optional description after a colon. DATA then needs no labels.</source>
        <translation>Una clase en cada línea, con una descripción opcional tras dos puntos. Así DATA no necesita etiquetas.</translation>
    </message>
    <message>
        <source>this line has no class before its colon.</source>
        <translation>esta línea no tiene una clase antes de los dos puntos.</translation>
    </message>
    <message>
        <source>the class “%1” stands twice.</source>
        <translation>la clase «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 classes.</source>
        <translation>hay más clases que el límite de %1.</translation>
    </message>
    <message>
        <source>it must name at least two classes, one on each line.</source>
        <translation>debe nombrar al menos dos clases, una en cada línea.</translation>
    </message>
    <message>
        <source>Rows skipped for having no text: %L1 (line %2).</source>
        <translation>Filas omitidas por no tener texto: %L1 (línea %2).</translation>
    </message>
    <message>
        <source>Documents with no label: %L1 (line %2).</source>
        <translation>Documentos sin etiqueta: %L1 (línea %2).</translation>
    </message>
    <message>
        <source>No document has these classes, so no model will give them. Label one of each: %1.</source>
        <translation>Ningún documento tiene estas clases, así que ningún modelo las dará. Etiquete uno de cada una: %1.</translation>
    </message>
    <message>
        <source>The label “%1” holds a “;”, which stands between several labels. Rename it.</source>
        <translation>La etiqueta «%1» contiene un «;», que separa varias etiquetas. Cámbiele el nombre.</translation>
    </message>
    <message>
        <source>Rulewright runs BERT, DistilBERT, MPNet, RoBERTa and XLM-RoBERTa models, and this is “%1”.</source>
        <translation>Rulewright ejecuta modelos BERT, DistilBERT, MPNet, RoBERTa y XLM-RoBERTa, y este es «%1».</translation>
    </message>
    <message>
        <source>Accurate. The best for most English text.</source>
        <translation>Preciso. El mejor para la mayoría de los textos en inglés.</translation>
    </message>
    <message>
        <source>Fast. For much English text, or little time.</source>
        <translation>Rápido. Para mucho texto en inglés, o poco tiempo.</translation>
    </message>
    <message>
        <source>Multilingual. For Spanish, German, Chinese and 50 more.</source>
        <translation>Multilingüe. Para español, alemán, chino y 50 idiomas más.</translation>
    </message>
    <message>
        <source>For 100 languages. More accurate with many labels, and slower.</source>
        <translation>Para 100 idiomas. Más preciso con muchas etiquetas, y más lento.</translation>
    </message>
    <message>
        <source>For English labels that rest on grammar or tone.</source>
        <translation>Para etiquetas en inglés que dependen de la gramática o del tono.</translation>
    </message>
    <message>
        <source>%1 has no %2, which Rulewright needs to run it.</source>
        <translation>%1 no tiene %2, que Rulewright necesita para ejecutarlo.</translation>
    </message>
    <message>
        <source>its tokeniser has added tokens, such as “%1”, which Rulewright reads only from tokenizer.json.</source>
        <translation>su tokenizador tiene tokens añadidos, como «%1», que Rulewright solo lee de tokenizer.json.</translation>
    </message>
    <message>
        <source>The model reads layers that its encoder lacks. Train it anew.</source>
        <translation>El modelo lee capas que su codificador no tiene. Entrénelo de nuevo.</translation>
    </message>
    <message>
        <source>the tokeniser is damaged. Get the encoder again.</source>
        <translation>el tokenizador está dañado. Obtenga el codificador de nuevo.</translation>
    </message>
    <message>
        <source>gain from an encoder</source>
        <translation>ganancia con un codificador</translation>
    </message>
    <message>
        <source>Macro F1 with the fast encoder less that on character runs, cross-validated on 400 documents.</source>
        <translation>F1 macro con el codificador rápido menos el de las secuencias de caracteres, en validación cruzada con 400 documentos.</translation>
    </message>
    <message>
        <source>gain from an encoder&apos;s early layers</source>
        <translation>ganancia con las primeras capas de un codificador</translation>
    </message>
    <message>
        <source>In that trial, the early layers&apos; macro F1 less the last layer&apos;s.</source>
        <translation>En esa prueba, el F1 macro de las primeras capas menos el de la última.</translation>
    </message>
    <message>
        <source>The names of the classes are not words. Give each a description.</source>
        <translation>Los nombres de las clases no son palabras. Dé una descripción a cada una.</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams and the fast encoder</source>
        <translation>Mezcla ajustada de n-gramas y el codificador rápido</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams, the fast encoder and half the accurate one</source>
        <translation>Mezcla ajustada de n-gramas, el codificador rápido y la mitad del preciso</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams and the accurate encoder</source>
        <translation>Mezcla ajustada de n-gramas y el codificador preciso</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams and the accurate encoder, for long texts</source>
        <translation>Mezcla ajustada de n-gramas y el codificador preciso, para textos largos</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams, and the accurate and the style encoder</source>
        <translation>Mezcla ajustada de n-gramas, el codificador preciso y el de estilo</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams and the multilingual encoder</source>
        <translation>Mezcla ajustada de n-gramas y el codificador multilingüe</translation>
    </message>
    <message>
        <source>Fitted blend of n-grams and XLM-RoBERTa</source>
        <translation>Mezcla ajustada de n-gramas y XLM-RoBERTa</translation>
    </message>
    <message>
        <source>the fast encoder</source>
        <translation>el codificador rápido</translation>
    </message>
    <message>
        <source>the accurate encoder</source>
        <translation>el codificador preciso</translation>
    </message>
    <message>
        <source>the style encoder</source>
        <translation>el codificador de estilo</translation>
    </message>
    <message>
        <source>the multilingual encoder</source>
        <translation>el codificador multilingüe</translation>
    </message>
    <message>
        <source>Kernel ridge on layers of %1</source>
        <translation>Ridge de núcleo por capas, con %1</translation>
    </message>
    <message>
        <source>Kernel ridge with class names and unlabelled texts, on %1</source>
        <translation>Ridge de núcleo con nombres de clases y textos sin etiqueta, con %1</translation>
    </message>
    <message>
        <source>Nearest class name, by %1</source>
        <translation>Nombre de clase más cercano, según %1</translation>
    </message>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>«%1» requiere un número de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” is not an option here. These can each stand once, with a number as in “:depth6”: depth, layers, every, tokens, windows.</source>
        <translation>«%1» no es una opción aquí. Cada una de estas puede ir una vez, con un número como en «:depth6»: depth, layers, every, tokens, windows.</translation>
    </message>
    <message>
        <source>In reserve: for when a rule above lacks its encoder, or the time.</source>
        <translation>En reserva: para cuando a una regla anterior le falte su codificador, o tiempo.</translation>
    </message>
    <message>
        <source>On the %1 similar corpora, it scored %2 above %3.</source>
        <translation>En los %1 corpus similares, obtuvo %2 más que %3.</translation>
    </message>
    <message>
        <source>On the %1 similar corpora, it scored %2 below %3.</source>
        <translation>En los %1 corpus similares, obtuvo %2 menos que %3.</translation>
    </message>
    <message>
        <source>No document has a label, so the model must rest on the names of the classes. %1 %2</source>
        <translation>Ningún documento tiene etiqueta, así que el modelo debe basarse en los nombres de las clases. %1 %2</translation>
    </message>
    <message>
        <source>Your rules need labels to look at, and no document has one. Leave them out.</source>
        <translation>Sus reglas necesitan etiquetas, y ningún documento tiene una. Omítalas.</translation>
    </message>
    <message>
        <source>%1 needs labels, and no document has one. Methods such as accurate-names need none.</source>
        <translation>%1 necesita etiquetas, y ningún documento tiene una. Los métodos como accurate-names no las necesitan.</translation>
    </message>
    <message>
        <source>It needs the encoder %1.</source>
        <translation>Necesita el codificador %1.</translation>
    </message>
    <message>
        <source>Get it under File &gt; Encoders, or with “rulewright-cli encoder get %1”.</source>
        <translation>Obténgalo en Archivo &gt; Codificadores, o con «rulewright-cli encoder get %1».</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>As labelled</source>
        <translation>Según etiquetas</translation>
    </message>
    <message>
        <source>Rows drawn: %L1. Saved as %2. Fill in its last column from the top, and leave none out.</source>
        <translation>Filas extraídas: %L1. Guardadas como %2. Rellene su última columna desde arriba, sin omitir ninguna.</translation>
    </message>
    <message>
        <source>
%1 (rows: %2, checked: %3)</source>
        <translation>
%1 (filas: %2, comprobadas: %3)</translation>
    </message>
    <message>
        <source>Give --draw to write a sample, or --checked to read one.</source>
        <translation>Indique --draw para escribir una muestra, o --checked para leerla.</translation>
    </message>
    <message>
        <source>-o goes with --draw.</source>
        <translation>-o acompaña a --draw.</translation>
    </message>
    <message>
        <source>Write this many random rows for checking, without the model&apos;s answers.</source>
        <translation>Escribe tantas filas al azar para comprobarlas, sin las respuestas del modelo.</translation>
    </message>
    <message>
        <source>The CSV or .xlsx file that --draw writes.</source>
        <translation>El archivo CSV o .xlsx que escribe --draw.</translation>
    </message>
    <message>
        <source>A simple random sample of the rows, with their true labels.</source>
        <translation>Una muestra aleatoria simple de las filas, con sus etiquetas verdaderas.</translation>
    </message>
    <message>
        <source>The sample&apos;s column with the labels.</source>
        <translation>La columna de la muestra con las etiquetas.</translation>
    </message>
    <message>
        <source>Also give the shares for each value of a column, or for each month if it holds dates.</source>
        <translation>Da también las proporciones para cada valor de una columna, o para cada mes si contiene fechas.</translation>
    </message>
    <message>
        <source>Say how many more checks give every share within ± this. The default is 0.02.</source>
        <translation>Indica cuántas comprobaciones más dan cada proporción con ± este margen. Por defecto, 0.02.</translation>
    </message>
    <message>
        <source>From a checked sample, give a model&apos;s accuracy on a file and each class&apos;s true share.</source>
        <translation>A partir de una muestra comprobada, da la exactitud de un modelo en un archivo y la proporción real de cada clase.</translation>
    </message>
    <message>
        <source>Micro F1 %1. A document counts as right only if all its labels are.</source>
        <translation>F1 micro %1. Un documento cuenta como acierto solo si lo son todas sus etiquetas.</translation>
    </message>
    <message>
        <source>%1 Give --pool extended.</source>
        <translation>%1 Indique --pool extended.</translation>
    </message>
    <message>
        <source>Rules that label a document by its words and columns, ahead of the model.</source>
        <translation>Reglas que etiquetan un documento por sus palabras y columnas, antes que el modelo.</translation>
    </message>
    <message>
        <source>A column to read beside the text, and apart from it. It can be repeated.</source>
        <translation>Una columna que se lee junto al texto, y aparte de él. Puede repetirse.</translation>
    </message>
    <message>
        <source>The model knows nothing in this text.</source>
        <translation>El modelo no conoce nada de este texto.</translation>
    </message>
    <message>
        <source>the text rule “%1”</source>
        <translation>la regla de texto «%1»</translation>
    </message>
    <message>
        <source>%1, with a confidence of %2, because of %3.</source>
        <translation>%1, con una confianza de %2, por %3.</translation>
    </message>
    <message>
        <source>%1, because of %2.</source>
        <translation>%1, por %2.</translation>
    </message>
    <message>
        <source>No label fits.</source>
        <translation>Ninguna etiqueta encaja.</translation>
    </message>
    <message>
        <source>The confidence in all of this is %1.</source>
        <translation>La confianza en todo ello es %1.</translation>
    </message>
    <message>
        <source>The column “%1” gives the label away. If it is filled in with the label or after it, new documents lack it, and the score will not hold.</source>
        <translation>La columna «%1» delata la etiqueta. Si se rellena con la etiqueta o después, los documentos nuevos no la tendrán y la puntuación no se mantendrá.</translation>
    </message>
    <message>
        <source>%1 The model reads that column beside the text. Add it to the file, even if it is empty.</source>
        <translation>%1 El modelo lee esa columna junto al texto. Añádala al archivo, aunque esté vacía.</translation>
    </message>
    <message>
        <source>Right on %1 of %2 rows that were checked at random among %3: an accuracy of %4 (95% interval %5 to %6).</source>
        <translation>Acierta en %1 de %2 filas comprobadas al azar entre %3: una exactitud del %4 (intervalo del 95 %: de %5 a %6).</translation>
    </message>
    <message>
        <source>Every share is known to within ± %1 points.</source>
        <translation>Cada proporción se conoce con un margen de ± %1 puntos.</translation>
    </message>
    <message>
        <source>More checks for every share to be known to within ± %1 points: about %L2.</source>
        <translation>Comprobaciones adicionales para conocer cada proporción con ± %1 puntos: unas %L2.</translation>
    </message>
    <message>
        <source>In the column “%1” it is not clear whether the day or the month comes first. Write its dates as 2024-03-01.</source>
        <translation>En la columna «%1» no está claro si va primero el día o el mes. Escriba sus fechas como 2024-03-01.</translation>
    </message>
    <message>
        <source>(other)</source>
        <translation>(otros)</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message>
        <source>Rows with no label of a person&apos;s, above the last that has one: %L1. Rows that are left out for being hard make an audit flatter.</source>
        <translation>Filas sin etiqueta de una persona, por encima de la última que la tiene: %L1. Omitir filas por difíciles vuelve optimista una auditoría.</translation>
    </message>
    <message>
        <source>Label them, and audit again.</source>
        <translation>Etiquételas y audite de nuevo.</translation>
    </message>
    <message>
        <source>no row has a text.</source>
        <translation>ninguna fila tiene texto.</translation>
    </message>
    <message>
        <source>no row has a label yet. Fill in the column “%1”.</source>
        <translation>ninguna fila tiene etiqueta todavía. Rellene la columna «%1».</translation>
    </message>
    <message>
        <source>Checked rows that are not in the audited file, or that repeat another: %L1.</source>
        <translation>Filas comprobadas que no están en el archivo auditado, o que repiten otra: %L1.</translation>
    </message>
    <message>
        <source>Draw the sample from that file with --draw.</source>
        <translation>Extraiga la muestra de ese archivo con --draw.</translation>
    </message>
    <message>
        <source>these rows are not a random sample: the model is far more or far less sure of them than of the others. Draw one with --draw.</source>
        <translation>estas filas no son una muestra aleatoria: el modelo está mucho más o mucho menos seguro de ellas que de las demás. Extraiga una con --draw.</translation>
    </message>
    <message>
        <source>The sample has classes that the model never gives. Check them for typing mistakes: %1.</source>
        <translation>La muestra tiene clases que el modelo nunca da. Compruebe si son erratas: %1.</translation>
    </message>
    <message>
        <source>no document has a label yet. Give some on the Label page.</source>
        <translation>ningún documento tiene etiqueta todavía. Ponga algunas en la página Etiquetar.</translation>
    </message>
    <message>
        <source>there is no column “%1” beside the text and the label. The others are: %2.</source>
        <translation>no hay una columna «%1» aparte del texto y la etiqueta. Las demás son: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>it is not clear whether “%1” is one label or several. For several, give --multi-label &apos;%2&apos;, and for one, --multi-label no.</source>
        <translation>no está claro si «%1» es una etiqueta o varias. Para varias, indique --multi-label &apos;%2&apos;, y para una, --multi-label no.</translation>
    </message>
    <message>
        <source>“%1” was read as standing between several labels. If it is part of a name, give --multi-label no.</source>
        <translation>«%1» se leyó como separador de varias etiquetas. Si forma parte de un nombre, indique --multi-label no.</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>una persona</translation>
    </message>
    <message>
        <source>a model</source>
        <translation>un modelo</translation>
    </message>
    <message>
        <source>a rule</source>
        <translation>una regla</translation>
    </message>
    <message>
        <source>There can be at most %L1 classes.</source>
        <translation>Puede haber como máximo %L1 clases.</translation>
    </message>
    <message>
        <source>Some documents have several labels, such as “%1”. Merge those classes or relabel the documents first.</source>
        <translation>Algunos documentos tienen varias etiquetas, como «%1». Antes, fusione esas clases o vuelva a etiquetar los documentos.</translation>
    </message>
    <message>
        <source>Suggestions start when there are two classes.</source>
        <translation>Las sugerencias empiezan cuando hay dos clases.</translation>
    </message>
    <message>
        <source>Suggestions start with the first label. With an encoder and classes that are named in words, they start at once.</source>
        <translation>Las sugerencias empiezan con la primera etiqueta. Con un codificador y clases nombradas con palabras, empiezan de inmediato.</translation>
    </message>
    <message>
        <source>%1 cannot learn several labels on a document. The blends can, and so can their parts, such as pairs-svm.</source>
        <translation>%1 no puede aprender varias etiquetas por documento. Las mezclas sí, y también sus partes, como pairs-svm.</translation>
    </message>
    <message>
        <source>Balanced SVM on other columns</source>
        <translation>SVM equilibrada sobre otras columnas</translation>
    </message>
    <message>
        <source>a name for the list</source>
        <translation>un nombre para la lista</translation>
    </message>
    <message>
        <source>there is a list “%1” already. Choose another name.</source>
        <translation>ya hay una lista «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>a comma, or the end of the line</source>
        <translation>una coma, o el final de la línea</translation>
    </message>
    <message>
        <source>text rules have no “else”: the model labels what they leave.</source>
        <translation>las reglas de texto no tienen «else»: el modelo etiqueta lo que ellas dejan.</translation>
    </message>
    <message>
        <source>“if” or “list”</source>
        <translation>«if» o «list»</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>una clase</translation>
    </message>
    <message>
        <source>%1 has no class “%2”.</source>
        <translation>%1 no tiene la clase «%2».</translation>
    </message>
    <message>
        <source>“text” or a column</source>
        <translation>«text» o una columna</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 no tiene la columna «%2».</translation>
    </message>
    <message>
        <source>“contains”, “matches” or “is”</source>
        <translation>«contains», «matches» o «is»</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a text in quotes, or the name of a list</source>
        <translation>un texto entre comillas, o el nombre de una lista</translation>
    </message>
    <message>
        <source>Documents claimed: %L1.</source>
        <translation>Documentos que abarca: %L1.</translation>
    </message>
    <message>
        <source>Right on %L1 of the %L2 that are labelled.</source>
        <translation>Acierta en %L1 de los %L2 que están etiquetados.</translation>
    </message>
    <message>
        <source>Answers of the model that it changes: %L1, of which %L2 are known to be mended and %L3 broken.</source>
        <translation>Respuestas del modelo que cambia: %L1, de las que se sabe que corrige %L2 y estropea %L3.</translation>
    </message>
    <message>
        <source>there are more than the limit of %L1 text rules.</source>
        <translation>se supera el límite de %L1 reglas de texto.</translation>
    </message>
    <message>
        <source>A text rule has too many words or too large a pattern. Make several rules of it.</source>
        <translation>Una regla de texto tiene demasiadas palabras o un patrón demasiado grande. Divídala en varias.</translation>
    </message>
    <message>
        <source>there is nothing between the quotes.</source>
        <translation>no hay nada entre las comillas.</translation>
    </message>
    <message>
        <source>the pattern cannot be used (%1). It may neither look around nor refer back.</source>
        <translation>el patrón no se puede usar (%1). No admite mirar alrededor ni referencias hacia atrás.</translation>
    </message>
    <message>
        <source>the pattern is too large. Repeat less in it.</source>
        <translation>el patrón es demasiado grande. Use menos repeticiones.</translation>
    </message>
    <message>
        <source>the dataset</source>
        <translation>el conjunto de datos</translation>
    </message>
    <message>
        <source>Text rules</source>
        <translation>Reglas de texto</translation>
    </message>
    <message>
        <source>%1 cannot read other columns. The blends can, and so can their parts, such as pairs-svm.</source>
        <translation>%1 no puede leer otras columnas. Las mezclas sí, y también sus partes, como pairs-svm.</translation>
    </message>
    <message>
        <source>Text rules that were written after seeing the held-out rows, and so flatter the score: %1. An audit scores them fairly.</source>
        <translation>Reglas de texto escritas tras ver las filas reservadas, que por eso inflan la puntuación: %1. Una auditoría las puntúa con justicia.</translation>
    </message>
    <message>
        <source>The scores include the text rules. Without them, accuracy is %1 and macro F1 is %2.</source>
        <translation>Las puntuaciones incluyen las reglas de texto. Sin ellas, la exactitud es %1 y el F1 macro es %2.</translation>
    </message>
    <message>
        <source>“%1”, on the held-out rows. %2</source>
        <translation>«%1», en las filas reservadas. %2</translation>
    </message>
    <message>
        <source>the text as a whole</source>
        <translation>el texto en su conjunto</translation>
    </message>
    <message>
        <source>Labels that a model gave: %L1. They are neither trained on nor scored. To make one yours, correct it in the window, or type the right label, or “ok”, in the column “corrected” that predict writes.</source>
        <translation>Etiquetas que dio un modelo: %L1. No se usan para entrenar ni para puntuar. Para hacer suya una, corríjala en la ventana, o escriba la etiqueta correcta, u «ok», en la columna «corrected» que escribe predict.</translation>
    </message>
    <message>
        <source>no document can be held out for scoring, because each class has only one. Label more.</source>
        <translation>no se puede reservar ningún documento para puntuar, porque cada clase tiene solo uno. Etiquete más.</translation>
    </message>
    <message>
        <source>Give --with at least twice.</source>
        <translation>Indique --with al menos dos veces.</translation>
    </message>
    <message>
        <source>Compare settings of the evolution on unseen data, over several seeds.</source>
        <translation>Compara ajustes de la evolución con datos no vistos y varias semillas.</translation>
    </message>
    <message>
        <source>A preset&apos;s name, or a settings file. Give it for each.</source>
        <translation>El nombre de un preajuste o un archivo de ajustes. Indíquelo una vez por cada uno.</translation>
    </message>
    <message>
        <source>How many seeds. The default is 5.</source>
        <translation>Cuántas semillas. Por omisión, 5.</translation>
    </message>
    <message>
        <source>Also write the table here, as CSV, or as LaTeX if the name ends in .tex.</source>
        <translation>Escribe también aquí la tabla, como CSV, o como LaTeX si el nombre acaba en .tex.</translation>
    </message>
    <message>
        <source>Give only one of --table, --problem and --homework.</source>
        <translation>Indique solo una de las opciones --table, --problem y --homework.</translation>
    </message>
    <message>
        <source>The problem that the instances are of.</source>
        <translation>El problema al que pertenecen las instancias.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 admite uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>Files of that problem, for rules that choose at each step. More files may follow.</source>
        <translation>Archivos de ese problema, para reglas que eligen en cada paso. Pueden seguir más archivos.</translation>
    </message>
    <message>
        <source>Take the table or instances, and the settings, from homework.</source>
        <translation>Toma de una tarea la tabla o las instancias, y los ajustes.</translation>
    </message>
    <message>
        <source>Short rules that hold on new data, the thesis&apos;s algorithm, or many sets that vote.</source>
        <translation>Reglas cortas que valen con datos nuevos, el algoritmo de la tesis o muchos conjuntos que votan.</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Puesto medio</translation>
    </message>
    <message>
        <source>A committee of %1 rule sets.
</source>
        <translation>Un comité de %1 conjuntos de reglas.
</translation>
    </message>
    <message>
        <source>Unseen instances</source>
        <translation>Instancias no vistas</translation>
    </message>
    <message>
        <source>Gap closed, %</source>
        <translation>Brecha cerrada, %</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltas</translation>
    </message>
    <message>
        <source>Only --validate tells how the rules do on new data.</source>
        <translation>Solo --validate dice cómo les va a las reglas con datos nuevos.</translation>
    </message>
    <message>
        <source>Scoring the baselines</source>
        <translation>Puntuando las referencias</translation>
    </message>
    <message>
        <source>Evolve selection rules on a results table, or on instances of a problem.</source>
        <translation>Evoluciona reglas de selección con una tabla de resultados o con instancias de un problema.</translation>
    </message>
    <message>
        <source>Score on families of datasets that are left out in turn, or on a third of the instances.</source>
        <translation>Puntúa con familias de conjuntos excluidas por turnos, o con un tercio de las instancias.</translation>
    </message>
    <message>
        <source>Validate, beside one schedule, nearest neighbours and random forests.</source>
        <translation>Valida, junto a un plan fijo, vecinos más cercanos y bosques aleatorios.</translation>
    </message>
    <message>
        <source>List ever shorter versions of the rules, with their scores.</source>
        <translation>Enumera versiones cada vez más cortas de las reglas, con sus puntuaciones.</translation>
    </message>
    <message>
        <source>Write rules as code that makes the same choices.</source>
        <translation>Escribe las reglas como código que hace las mismas elecciones.</translation>
    </message>
    <message>
        <source>The language. The default is Python.</source>
        <translation>El lenguaje. Por omisión, Python.</translation>
    </message>
    <message>
        <source>The file to write. The default is standard output.</source>
        <translation>El archivo que se escribe. Por omisión, la salida estándar.</translation>
    </message>
    <message>
        <source>Homework is two files, so -o must name a file.</source>
        <translation>Una tarea son dos archivos, así que -o debe nombrar un archivo.</translation>
    </message>
    <message>
        <source>Hand out %1, and keep %2 for marking.</source>
        <translation>Reparta %1 y guarde %2 para calificar.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Hidden part</source>
        <translation>Parte oculta</translation>
    </message>
    <message>
        <source>Students&apos; part</source>
        <translation>Parte del alumnado</translation>
    </message>
    <message>
        <source>Write homework for a class, and a key with its hidden test part.</source>
        <translation>Escribe una tarea para una clase, y una clave con su parte de prueba oculta.</translation>
    </message>
    <message>
        <source>The students&apos; file. The key goes beside it.</source>
        <translation>El archivo del alumnado. La clave se guarda a su lado.</translation>
    </message>
    <message>
        <source>Rank rule files, or folders of them, on a homework&apos;s key.</source>
        <translation>Clasifica archivos de reglas, o carpetas de ellos, con la clave de una tarea.</translation>
    </message>
    <message>
        <source>Also write the list here, as CSV.</source>
        <translation>Escribe también aquí la lista, como CSV.</translation>
    </message>
    <message>
        <source>Whether features take time in a scenario of running times. If not, all of them may be used.</source>
        <translation>Si las características tardan en un escenario de tiempos de ejecución. Si no, se pueden usar todas.</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instancia</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Cota</translation>
    </message>
    <message>
        <source>The best for each instance</source>
        <translation>La mejor de cada instancia</translation>
    </message>
    <message>
        <source>Heuristic alone</source>
        <translation>Heurística sola</translation>
    </message>
    <message>
        <source>Write random instances of a problem, in OR-Library&apos;s format.</source>
        <translation>Escribe instancias aleatorias de un problema, en el formato de OR-Library.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribe.</translation>
    </message>
    <message>
        <source>How many. The default is enough to evolve rules on.</source>
        <translation>Cuántas. Por omisión, las suficientes para evolucionar reglas.</translation>
    </message>
    <message>
        <source>Solve instances with rules that pick a heuristic at each step.</source>
        <translation>Resuelve instancias con reglas que eligen una heurística en cada paso.</translation>
    </message>
    <message>
        <source>Improve solutions by choosing among perturbative heuristics online.</source>
        <translation>Mejora soluciones eligiendo en línea entre heurísticas perturbativas.</translation>
    </message>
    <message>
        <source>What picks the heuristic. The default is choice-function.</source>
        <translation>Lo que elige la heurística. Por omisión, choice-function.</translation>
    </message>
    <message>
        <source>What accepts its result. The default is late.</source>
        <translation>Lo que acepta su resultado. Por omisión, late.</translation>
    </message>
    <message>
        <source>Calls of a heuristic for each instance. The default is 5,000.</source>
        <translation>Llamadas a una heurística por instancia. Por omisión, 5000.</translation>
    </message>
    <message>
        <source>Compare every pair of selector and criterion over this many seeds.</source>
        <translation>Compara cada par de selector y criterio con este número de semillas.</translation>
    </message>
    <message>
        <source>Best method</source>
        <translation>Mejor método</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>&amp;All that are listed</source>
        <translation>&amp;Todas las de la lista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>%1 decided</source>
        <translation>%1: decisiones</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Sampled steps</source>
        <translation>Pasos de muestra</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Time can be an objective only on a results table.</source>
        <translation>El tiempo solo puede ser un objetivo con una tabla de resultados.</translation>
    </message>
    <message>
        <source>A committee can only be evolved on a results table.</source>
        <translation>Un comité solo se puede evolucionar con una tabla de resultados.</translation>
    </message>
    <message>
        <source>No heuristic is left to choose.</source>
        <translation>No queda ninguna heurística que elegir.</translation>
    </message>
    <message>
        <source>No item fits in these instances, so there is nothing to choose.</source>
        <translation>En estas instancias no cabe ningún objeto, así que no hay nada que elegir.</translation>
    </message>
    <message>
        <source>“%1” is among the settings twice.</source>
        <translation>«%1» está dos veces entre los ajustes.</translation>
    </message>
    <message>
        <source>the child may neither gain nor lose a rule, so it stays as it is.</source>
        <translation>el hijo no puede ganar ni perder una regla, así que queda igual.</translation>
    </message>
    <message>
        <source>the child is a lone “else”, so it has no condition to change.</source>
        <translation>el hijo es un «else» solo, así que no tiene condiciones que cambiar.</translation>
    </message>
    <message>
        <source>The draw gave what was there already.</source>
        <translation>El sorteo dio lo que ya había.</translation>
    </message>
    <message>
        <source>The score stays, since the new picks are as good as the old ones.</source>
        <translation>La puntuación no cambia, porque las nuevas elecciones son tan buenas como las anteriores.</translation>
    </message>
    <message>
        <source>The score stays, since the same methods are picked as before.</source>
        <translation>La puntuación no cambia, porque se eligen los mismos métodos que antes.</translation>
    </message>
    <message>
        <source>The score stays: what changed never decides, since it never holds or an earlier rule comes first.</source>
        <translation>La puntuación no cambia: lo cambiado nunca decide, porque nunca se cumple o hay antes otra regla.</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>Búsqueda local</translation>
    </message>
    <message>
        <source>Evolution cannot start from a committee.</source>
        <translation>La evolución no puede partir de un comité.</translation>
    </message>
    <message>
        <source>Rules need a table with 1 to %L1 feature_ columns.</source>
        <translation>Las reglas necesitan una tabla con entre 1 y %L1 columnas feature_.</translation>
    </message>
    <message>
        <source>A committee cannot have time as an objective.</source>
        <translation>Un comité no puede tener el tiempo como objetivo.</translation>
    </message>
    <message>
        <source>Only the robust preset, without time as an objective, can start from schedules.</source>
        <translation>Solo el preajuste robusto, sin el tiempo como objetivo, puede partir de planes.</translation>
    </message>
    <message>
        <source>Validation needs at least three instances.</source>
        <translation>La validación necesita al menos tres instancias.</translation>
    </message>
    <message>
        <source>Balanced SVM on layers of %1</source>
        <translation>SVM equilibrada sobre capas de %1</translation>
    </message>
    <message>
        <source>“then” and the method that gets the time that is left</source>
        <translation>«then» y el método que recibe el tiempo restante</translation>
    </message>
    <message>
        <source>“for”</source>
        <translation>«for»</translation>
    </message>
    <message>
        <source>a committee can only be scored on a results table.</source>
        <translation>un comité solo se puede puntuar con una tabla de resultados.</translation>
    </message>
    <message>
        <source>a schedule needs a table of running times, with a cutoff.</source>
        <translation>un plan necesita una tabla de tiempos de ejecución, con un límite.</translation>
    </message>
    <message>
        <source>a number of seconds</source>
        <translation>un número de segundos</translation>
    </message>
    <message>
        <source>there can be one “presolve” line, above all rules.</source>
        <translation>solo puede haber una línea «presolve», encima de todas las reglas.</translation>
    </message>
    <message>
        <source>the rules above “voter” must end in “else METHOD”.</source>
        <translation>las reglas anteriores a «voter» deben terminar en «else MÉTODO».</translation>
    </message>
    <message>
        <source>One schedule for all</source>
        <translation>Un plan para todas</translation>
    </message>
    <message>
        <source>Random forest after a presolver</source>
        <translation>Bosque aleatorio tras un presolucionador</translation>
    </message>
    <message>
        <source>A rule needs a rectangle around some training rows with scores, but not around all.</source>
        <translation>Una regla necesita un rectángulo que abarque algunas filas de entrenamiento con puntuación, pero no todas.</translation>
    </message>
    <message>
        <source>an item&apos;s size</source>
        <translation>el tamaño de un objeto</translation>
    </message>
    <message>
        <source>the number of instances</source>
        <translation>el número de instancias</translation>
    </message>
    <message>
        <source>an instance&apos;s name</source>
        <translation>el nombre de una instancia</translation>
    </message>
    <message>
        <source>an instance should start here, with its name and then a line of three numbers. A count may be wrong, or the file may be in another format.</source>
        <translation>aquí debería empezar una instancia, con su nombre y después una línea de tres números. Puede que un recuento esté mal o que el archivo tenga otro formato.</translation>
    </message>
    <message>
        <source>the capacity</source>
        <translation>la capacidad</translation>
    </message>
    <message>
        <source>the number of items</source>
        <translation>el número de objetos</translation>
    </message>
    <message>
        <source>the best known number of bins</source>
        <translation>el mejor número conocido de contenedores</translation>
    </message>
    <message>
        <source>an item of size %1 fits no bin of %2.</source>
        <translation>un objeto de tamaño %1 no cabe en un contenedor de %2.</translation>
    </message>
    <message>
        <source>Bin packing</source>
        <translation>Empaquetado</translation>
    </message>
    <message>
        <source>Put each item into a bin as it arrives, and use as few bins as you can.</source>
        <translation>Ponga cada objeto en un contenedor según llega, y use los menos que pueda.</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Contenedores</translation>
    </message>
    <message>
        <source>Bins above the bound, %</source>
        <translation>Contenedores sobre la cota, %</translation>
    </message>
    <message>
        <source>The item in hand, as a share of a bin</source>
        <translation>El objeto actual, como fracción de un contenedor</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>The room that best fit would leave, as a share of a bin</source>
        <translation>El espacio que dejaría el mejor ajuste, como fracción de un contenedor</translation>
    </message>
    <message>
        <source>Open bins</source>
        <translation>Contenedores abiertos</translation>
    </message>
    <message>
        <source>Bins with room for the smallest item so far</source>
        <translation>Contenedores con sitio para el menor objeto visto</translation>
    </message>
    <message>
        <source>Half-empty bins</source>
        <translation>Contenedores medio vacíos</translation>
    </message>
    <message>
        <source>Bins that are less than half full</source>
        <translation>Contenedores llenos a menos de la mitad</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>Tamaño medio</translation>
    </message>
    <message>
        <source>Of the items so far, as a share of a bin</source>
        <translation>De los objetos vistos, como fracción de un contenedor</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Llegados</translation>
    </message>
    <message>
        <source>The number of items so far, with the one in hand</source>
        <translation>El número de objetos vistos, incluido el actual</translation>
    </message>
    <message>
        <source>First fit</source>
        <translation>Primer ajuste</translation>
    </message>
    <message>
        <source>The oldest bin that has room</source>
        <translation>El contenedor más antiguo con sitio</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>Mejor ajuste</translation>
    </message>
    <message>
        <source>The fullest bin that has room</source>
        <translation>El contenedor más lleno con sitio</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Peor ajuste</translation>
    </message>
    <message>
        <source>The emptiest bin that has room</source>
        <translation>El contenedor más vacío con sitio</translation>
    </message>
    <message>
        <source>Next fit</source>
        <translation>Sig. ajuste</translation>
    </message>
    <message>
        <source>The newest bin, if it has room</source>
        <translation>El contenedor más nuevo, si tiene sitio</translation>
    </message>
    <message>
        <source>New bin</source>
        <translation>Uno nuevo</translation>
    </message>
    <message>
        <source>Always a new bin</source>
        <translation>Siempre un contenedor nuevo</translation>
    </message>
    <message>
        <source>Roomy fit</source>
        <translation>Ajuste holgado</translation>
    </message>
    <message>
        <source>The fullest bin that keeps room for half a mean item</source>
        <translation>El contenedor más lleno que deja sitio para medio objeto medio</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>The bin that keeps the rooms of all bins as varied as can be</source>
        <translation>El contenedor que mantiene lo más variados posible los espacios libres</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Move a random item to the fullest other bin with room</source>
        <translation>Mueve un objeto al azar al otro contenedor más lleno con sitio</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Swap a random item for a larger one that fits</source>
        <translation>Cambia un objeto al azar por otro mayor que quepa</translation>
    </message>
    <message>
        <source>Empty a bin</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Put the items of a nearly empty bin elsewhere</source>
        <translation>Reparte los objetos de un contenedor casi vacío</translation>
    </message>
    <message>
        <source>Repack</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Empty four bins, and pack their items again</source>
        <translation>Vacía cuatro contenedores y vuelve a colocar sus objetos</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Give a random item a bin of its own</source>
        <translation>Da a un objeto al azar un contenedor propio</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeñas</translation>
    </message>
    <message>
        <source>40 items of 15 to 65, in bins of 100</source>
        <translation>40 objetos de 15 a 65, en contenedores de 100</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniformes</translation>
    </message>
    <message>
        <source>500 items of 20 to 100, in bins of 150</source>
        <translation>500 objetos de 20 a 100, en contenedores de 150</translation>
    </message>
    <message>
        <source>Weibull</source>
        <translation>Weibull</translation>
    </message>
    <message>
        <source>5,000 items with scale 45 and shape 3, in bins of 100</source>
        <translation>5000 objetos con escala 45 y forma 3, en contenedores de 100</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>The solution of “%1” failed its check. This is a fault in Rulewright.</source>
        <translation>La solución de «%1» no superó su comprobación. Es un fallo de Rulewright.</translation>
    </message>
    <message>
        <source>%1 should be here, as a number from 0, not “%2”.</source>
        <translation>aquí debería ir %1, como número desde 0, y no «%2».</translation>
    </message>
    <message>
        <source>%1 must be more than 0.</source>
        <translation>%1 debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %L2.</source>
        <translation>%1 debe ser un número entero de 1 a %L2.</translation>
    </message>
    <message>
        <source>the instance that ends here has numbers with too many digits. Without their decimal points, they may reach %L1.</source>
        <translation>la instancia que termina aquí tiene números con demasiadas cifras. Sin su punto decimal, pueden llegar a %L1.</translation>
    </message>
    <message>
        <source>the file goes on after its last instance, so a count in it is too low.</source>
        <translation>el archivo continúa tras su última instancia, así que algún recuento es demasiado bajo.</translation>
    </message>
    <message>
        <source>the file ends where %1 should follow.</source>
        <translation>el archivo termina donde debería seguir %1.</translation>
    </message>
    <message>
        <source>instances may have %L1 items in all.</source>
        <translation>las instancias pueden tener %L1 objetos en total.</translation>
    </message>
    <message>
        <source>Instances may have %L1 items in all.</source>
        <translation>Las instancias pueden tener %L1 objetos en total.</translation>
    </message>
    <message>
        <source>an item&apos;s value</source>
        <translation>el valor de un objeto</translation>
    </message>
    <message>
        <source>an item&apos;s weight</source>
        <translation>el peso de un objeto</translation>
    </message>
    <message>
        <source>the number of constraints</source>
        <translation>el número de restricciones</translation>
    </message>
    <message>
        <source>this instance has %1 constraints, and a 0/1 knapsack has one.</source>
        <translation>esta instancia tiene %1 restricciones, y una mochila 0/1 tiene una.</translation>
    </message>
    <message>
        <source>the optimum</source>
        <translation>el óptimo</translation>
    </message>
    <message>
        <source>Knapsack</source>
        <translation>Mochila</translation>
    </message>
    <message>
        <source>Take one item after another while any fits, for as much value as you can.</source>
        <translation>Tome un objeto tras otro mientras quepa alguno, para lograr el mayor valor.</translation>
    </message>
    <message>
        <source>Value below the bound, %</source>
        <translation>Valor bajo la cota, %</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>The share of the capacity that is left</source>
        <translation>La fracción de la capacidad que queda</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>The share of the room that the densest item would take</source>
        <translation>La fracción del espacio que ocuparía el objeto más denso</translation>
    </message>
    <message>
        <source>Rival density</source>
        <translation>Densidad del rival</translation>
    </message>
    <message>
        <source>The most valuable item&apos;s value per weight, as a share of the densest one&apos;s</source>
        <translation>El valor por peso del objeto más valioso, como fracción del del más denso</translation>
    </message>
    <message>
        <source>Rival leaves</source>
        <translation>Lo que deja el rival</translation>
    </message>
    <message>
        <source>The share of the room that the most valuable item would leave</source>
        <translation>La fracción del espacio que dejaría el objeto más valioso</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomados</translation>
    </message>
    <message>
        <source>The number of items so far</source>
        <translation>El número de objetos tomados</translation>
    </message>
    <message>
        <source>First listed</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>The first item in the list that fits</source>
        <translation>El primer objeto de la lista que cabe</translation>
    </message>
    <message>
        <source>Densest</source>
        <translation>Denso</translation>
    </message>
    <message>
        <source>The item with the most value per weight that fits</source>
        <translation>El objeto con más valor por peso que cabe</translation>
    </message>
    <message>
        <source>Most valuable</source>
        <translation>Valioso</translation>
    </message>
    <message>
        <source>The most valuable item that fits</source>
        <translation>El objeto más valioso que cabe</translation>
    </message>
    <message>
        <source>Lightest</source>
        <translation>Ligero</translation>
    </message>
    <message>
        <source>The lightest item</source>
        <translation>El objeto más ligero</translation>
    </message>
    <message>
        <source>Heaviest</source>
        <translation>Pesado</translation>
    </message>
    <message>
        <source>The heaviest item that fits</source>
        <translation>El objeto más pesado que cabe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Take a random item, and drop random ones until all fit</source>
        <translation>Toma un objeto al azar y suelta otros al azar hasta que todo quepa</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Canjear</translation>
    </message>
    <message>
        <source>Drop a random item, and fill up with the most valuable</source>
        <translation>Suelta un objeto al azar y rellena con los más valiosos</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Fill up with the densest items</source>
        <translation>Rellena con los objetos más densos</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Drop three random items, and fill up with the densest</source>
        <translation>Suelta tres objetos al azar y rellena con los más densos</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Drop a random item</source>
        <translation>Suelta un objeto al azar</translation>
    </message>
    <message>
        <source>24 items of weight 5 to 50, each worth 5 to 20 more</source>
        <translation>24 objetos de peso 5 a 50, que valen de 5 a 20 más</translation>
    </message>
    <message>
        <source>Uncorrelated</source>
        <translation>Sin correlación</translation>
    </message>
    <message>
        <source>100 items with weights and values of 1 to 1,000</source>
        <translation>100 objetos con pesos y valores de 1 a 1000</translation>
    </message>
    <message>
        <source>Strongly correlated</source>
        <translation>Muy correlacionadas</translation>
    </message>
    <message>
        <source>100 items of weight 1 to 1,000, each worth 100 more</source>
        <translation>100 objetos de peso 1 a 1000, que valen 100 más</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Any heuristic, with equal chances</source>
        <translation>Cualquier heurística, con igual probabilidad</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Voraz</translation>
    </message>
    <message>
        <source>Try every heuristic, and keep the best change</source>
        <translation>Prueba todas las heurísticas y conserva el mejor cambio</translation>
    </message>
    <message>
        <source>Choice function</source>
        <translation>Función de elección</translation>
    </message>
    <message>
        <source>The one that did best lately, alone and after the last one, or that has waited long</source>
        <translation>La que mejor lo hizo últimamente, sola y tras la anterior, o la que más ha esperado</translation>
    </message>
    <message>
        <source>Reinforcement</source>
        <translation>Refuerzo</translation>
    </message>
    <message>
        <source>A heuristic&apos;s chance rises when it helps, and falls when it does not</source>
        <translation>La probabilidad de una heurística sube cuando ayuda y baja cuando no</translation>
    </message>
    <message>
        <source>Improving only</source>
        <translation>Solo mejoras</translation>
    </message>
    <message>
        <source>Accept only a better solution</source>
        <translation>Acepta solo una solución mejor</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Recocido</translation>
    </message>
    <message>
        <source>Accept a worse solution by a chance that falls with time</source>
        <translation>Acepta una solución peor con una probabilidad que baja con el tiempo</translation>
    </message>
    <message>
        <source>Late acceptance</source>
        <translation>Aceptación tardía</translation>
    </message>
    <message>
        <source>Accept a solution that is no worse than the one of some steps ago</source>
        <translation>Acepta una solución que no sea peor que la de unos pasos atrás</translation>
    </message>
    <message>
        <source>the problem “%1”</source>
        <translation>el problema «%1»</translation>
    </message>
    <message>
        <source>“else” decides</source>
        <translation>decide «else»</translation>
    </message>
    <message>
        <source>rule %1 fires, with %2</source>
        <translation>se activa la regla %1, con %2</translation>
    </message>
    <message>
        <source>Step %L1 of %L2: %3. %4: %5.</source>
        <translation>Paso %L1 de %L2: %3. %4: %5.</translation>
    </message>
    <message>
        <source>Press a heuristic. Its colour marks what it would do.</source>
        <translation>Pulse una heurística. Su color marca lo que haría.</translation>
    </message>
    <message>
        <source>Item %L1 has size %2, and a bin holds %3.</source>
        <translation>El objeto %L1 mide %2, y en un contenedor caben %3.</translation>
    </message>
    <message>
        <source>The optimum of “%1” is %2.</source>
        <translation>El óptimo de «%1» es %2.</translation>
    </message>
    <message>
        <source>No solution of “%1” can beat %2.</source>
        <translation>Ninguna solución de «%1» puede mejorar %2.</translation>
    </message>
    <message>
        <source>You win.</source>
        <translation>Gana usted.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Hay empate.</translation>
    </message>
    <message>
        <source>The rules win.</source>
        <translation>Ganan las reglas.</translation>
    </message>
    <message>
        <source>family</source>
        <translation>familia</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>instancia</translation>
    </message>
    <message>
        <source>The rules score the same as %1 on every %2.</source>
        <translation>Las reglas puntúan igual que %1 en cada %2.</translation>
    </message>
    <message>
        <source>By %1: better on %2, worse on %3, equal on %4.</source>
        <translation>Por %1: mejores en %2, peores en %3, iguales en %4.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>PAR10, s</source>
        <translation>PAR10, s</translation>
    </message>
    <message>
        <source>%1 must be one number above 0, beside cost_ columns.</source>
        <translation>%1 debe ser un único número mayor que 0, junto a columnas cost_.</translation>
    </message>
    <message>
        <source>Homework needs at least three instances or families with scores, so that one can stay hidden.</source>
        <translation>Una tarea necesita al menos tres instancias o familias con puntuación, para que una quede oculta.</translation>
    </message>
    <message>
        <source>this is not Rulewright&apos;s homework, or it is damaged.</source>
        <translation>esto no es una tarea de Rulewright, o está dañada.</translation>
    </message>
    <message>
        <source>this homework needs a newer Rulewright.</source>
        <translation>esta tarea necesita un Rulewright más reciente.</translation>
    </message>
    <message>
        <source>a number from %L1 to %L2 should be here.</source>
        <translation>aquí debería ir un número de %L1 a %L2.</translation>
    </message>
    <message>
        <source>a lesson needs steps, each under a heading that starts with “## ”.</source>
        <translation>una lección necesita pasos, cada uno bajo un título que empiece por «## ».</translation>
    </message>
    <message>
        <source>this block has no closing ```.</source>
        <translation>a este bloque le falta el ``` de cierre.</translation>
    </message>
    <message>
        <source>a block must be in a step, under a heading that starts with “## ”.</source>
        <translation>un bloque debe estar en un paso, bajo un título que empiece por «## ».</translation>
    </message>
    <message>
        <source>settings are lines such as “page: solve”.</source>
        <translation>los ajustes son líneas como «page: solve».</translation>
    </message>
    <message>
        <source>this setting cannot be read (%1).</source>
        <translation>este ajuste no se puede leer (%1).</translation>
    </message>
    <message>
        <source>“%1” is neither a file beside the lesson nor one of: %2.</source>
        <translation>«%1» no es un archivo junto a la lección ni uno de estos: %2.</translation>
    </message>
    <message>
        <source>this page needs a “problem”, which is one of: %1.</source>
        <translation>esta página necesita un «problem», que es uno de estos: %1.</translation>
    </message>
    <message>
        <source>the Rules page needs a “table”. Rules for a problem go on the page “solve”.</source>
        <translation>la página Reglas necesita una «table». Las reglas de un problema van en la página «solve».</translation>
    </message>
    <message>
        <source>Ranked on the hidden part.</source>
        <translation>Clasificación según la parte oculta.</translation>
    </message>
    <message>
        <source>Ranked on the students&apos; own part, since this is not the key.</source>
        <translation>Clasificación según la parte del alumnado, porque esta no es la clave.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Menos es mejor.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Más es mejor.</translation>
    </message>
    <message>
        <source>Single best: %1. Oracle: %2. Files: %3, of which broken: %4.</source>
        <translation>Mejor método único: %1. Oráculo: %2. Archivos: %3, con errores: %4.</translation>
    </message>
    <message>
        <source>the folder has no answers.</source>
        <translation>la carpeta no tiene respuestas.</translation>
    </message>
    <message>
        <source>Rules with ratios, schedules or voters can be scored on a table, but cannot choose for training.</source>
        <translation>Las reglas con cocientes, planes o votantes se pueden puntuar con una tabla, pero no pueden elegir qué entrenar.</translation>
    </message>
    <message>
        <source>--problem needs either --instances or --family.</source>
        <translation>--problem necesita --instances o --family, pero no ambas.</translation>
    </message>
    <message>
        <source>Generate instances of this family instead, with a test group.</source>
        <translation>Genera en su lugar instancias de esta familia, con un grupo de prueba.</translation>
    </message>
    <message>
        <source>Homework on instances offers every feature and heuristic, so it takes no --ignore.</source>
        <translation>Una tarea con instancias ofrece todas las características y heurísticas, así que no admite --ignore.</translation>
    </message>
    <message>
        <source>Against the leader, with Holm&apos;s correction</source>
        <translation>Frente al primero, con la corrección de Holm</translation>
    </message>
    <message>
        <source>“%1” leads. Rivals that it beats by more than chance would: %2 of %3 (%4 with Holm&apos;s correction, p &lt; 0.05, %5 trials).</source>
        <translation>«%1» va primero. Rivales a los que supera más de lo que cabría por azar: %2 de %3 (%4 con la corrección de Holm, p &lt; 0,05, %5 ensayos).</translation>
    </message>
    <message>
        <source>permutation test</source>
        <translation>prueba de permutación</translation>
    </message>
    <message>
        <source>The rules differ from %1 by no more than chance could (%2).</source>
        <translation>Las reglas y %1 no difieren más de lo que cabría por azar (%2).</translation>
    </message>
    <message>
        <source>The rules are better than %1, and that is unlikely to be chance (%2).</source>
        <translation>Las reglas son mejores que %1, y es poco probable que sea azar (%2).</translation>
    </message>
    <message>
        <source>The rules are worse than %1, and that is unlikely to be chance (%2).</source>
        <translation>Las reglas son peores que %1, y es poco probable que sea azar (%2).</translation>
    </message>
    <message>
        <source>a running time cannot be below 0.</source>
        <translation>un tiempo de ejecución no puede ser menor que 0.</translation>
    </message>
    <message>
        <source>some runs did not end, so “algorithm_cutoff_time” must be a number.</source>
        <translation>algunas ejecuciones no terminaron, así que «algorithm_cutoff_time» debe ser un número.</translation>
    </message>
    <message>
        <source>this key is of other homework. Move it, or choose another name.</source>
        <translation>esta clave es de otra tarea. Muévala o elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is missing. Install the package %2, or copy that file to %3.</source>
        <translation>Falta %1. Instale el paquete %2, o copie ese archivo a %3.</translation>
    </message>
    <message>
        <source>selection alone</source>
        <translation>solo selección</translation>
    </message>
    <message>
        <source>%1, in the test group of %2: the rules %3, %4 alone %5, the oracle %6.</source>
        <translation>%1, en el grupo de prueba de %2: las reglas %3, solo %4 %5, el oráculo %6.</translation>
    </message>
    <message>
        <source>%1, in the train group of %2: the rules %3, %4 alone %5, the oracle %6.</source>
        <translation>%1, en el grupo de entrenamiento de %2: las reglas %3, solo %4 %5, el oráculo %6.</translation>
    </message>
    <message>
        <source>In set 1</source>
        <translation>En el conjunto 1</translation>
    </message>
    <message>
        <source>The vote</source>
        <translation>La votación</translation>
    </message>
</context>
<context>
    <name>rulewright::Assistant</name>
    <message>
        <source>The model is paused.</source>
        <translation>El modelo está en pausa.</translation>
    </message>
    <message>
        <source>The model is learning: %L1%.</source>
        <translation>El modelo está aprendiendo: %L1 %.</translation>
    </message>
    <message>
        <source>Suggesting labels: %L1 of %L2.</source>
        <translation>Sugiriendo etiquetas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Suggestions rest on the names of the classes alone.</source>
        <translation>Las sugerencias se basan solo en los nombres de las clases.</translation>
    </message>
    <message>
        <source>%1 agrees with %L2 of %L3 labels that it had not seen.</source>
        <translation>%1 coincide con %L2 de %L3 etiquetas que no había visto.</translation>
    </message>
</context>
<context>
    <name>rulewright::Workspace</name>
    <message>
        <source>, edited</source>
        <translation>, editadas</translation>
    </message>
    <message>
        <source>Shipped rules</source>
        <translation>Reglas incluidas</translation>
    </message>
    <message>
        <source>The thesis&apos;s rules</source>
        <translation>Las reglas de la tesis</translation>
    </message>
    <message>
        <source>Shipped text corpora</source>
        <translation>Corpus de texto incluidos</translation>
    </message>
    <message>
        <source>Text corpora, the thesis&apos;s pool</source>
        <translation>Corpus de texto, repertorio de la tesis</translation>
    </message>
    <message>
        <source>Sorting algorithms</source>
        <translation>Algoritmos de ordenación</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, editada</translation>
    </message>
    <message>
        <source>Shipped rules for quick training</source>
        <translation>Reglas incluidas para el entrenamiento rápido</translation>
    </message>
    <message>
        <source>Recipes, at three sizes</source>
        <translation>Recetas, en tres tamaños</translation>
    </message>
    <message>
        <source>“%1” was not changed, because labels were given meanwhile. Try again.</source>
        <translation>«%1» no se cambió, porque entretanto se pusieron etiquetas. Inténtelo de nuevo.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::AdviceView</name>
    <message>
        <source>Tr&amp;ain this</source>
        <translation>Entrenar est&amp;o</translation>
    </message>
    <message>
        <source>Measuring for EHHR</source>
        <translation>Midiendo para EHHR</translation>
    </message>
    <message>
        <source>For “%1”: %2</source>
        <translation>Para «%1»: %2</translation>
    </message>
    <message>
        <source>&amp;Advise</source>
        <translation>Acon&amp;sejar</translation>
    </message>
    <message>
        <source>Which classifier suits “%1”?</source>
        <translation>¿Qué clasificador conviene a «%1»?</translation>
    </message>
    <message>
        <source>EHHR measures the dataset&apos;s meta-features, and looks for datasets like it in its memory.</source>
        <translation>EHHR mide los metaatributos del conjunto y busca en su memoria conjuntos parecidos.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::AuditView</name>
    <message>
        <source>&amp;Start an audit</source>
        <translation>&amp;Iniciar una auditoría</translation>
    </message>
    <message>
        <source>En&amp;d the audit…</source>
        <translation>Te&amp;rminar la auditoría…</translation>
    </message>
    <message>
        <source>How right is the result?</source>
        <translation>¿Cuánto acierta el resultado?</translation>
    </message>
    <message>
        <source>The model labels all that you have not, and its answers are then kept as they are. You check a random sample without seeing them. That gives their accuracy, and each class&apos;s true share of the file.</source>
        <translation>El modelo etiqueta todo lo que usted no ha etiquetado, y sus respuestas quedan fijadas. Usted comprueba una muestra aleatoria sin verlas. Así obtiene su exactitud y la proporción real de cada clase en el archivo.</translation>
    </message>
    <message>
        <source>End the audit</source>
        <translation>Terminar la auditoría</translation>
    </message>
    <message>
        <source>Its checks stay as labels, and its figures go. An export will then come from a newer model.</source>
        <translation>Sus comprobaciones quedan como etiquetas, y sus cifras desaparecen. Una exportación vendrá entonces de un modelo más nuevo.</translation>
    </message>
    <message>
        <source>Check a document</source>
        <translation>Comprobar un documento</translation>
    </message>
    <message>
        <source>People have labelled every document, so there is nothing to audit.</source>
        <translation>Todos los documentos los han etiquetado personas, así que no hay nada que auditar.</translation>
    </message>
    <message>
        <source>Labelling for the audit</source>
        <translation>Etiquetando para la auditoría</translation>
    </message>
    <message>
        <source>Start an audit</source>
        <translation>Iniciar una auditoría</translation>
    </message>
    <message>
        <source>Checked: %L1, at random among %L2. The Shares tab has the figures, and says how many more you need.</source>
        <translation>Comprobados: %L1, al azar entre %L2. La pestaña Proporciones tiene las cifras e indica cuántos más necesita.</translation>
    </message>
    <message>
        <source>Every document is checked.</source>
        <translation>Todos los documentos están comprobados.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::BenchmarkPage</name>
    <message>
        <source>Benchmark</source>
        <translation>Comparativa</translation>
    </message>
    <message>
        <source>Fit methods on 80% of each dataset, and score them on the rest.</source>
        <translation>Ajuste métodos con el 80&#xa0;% de cada conjunto y puntúelos con el resto.</translation>
    </message>
    <message>
        <source>&amp;Run the benchmark</source>
        <translation>&amp;Ejecutar la comparativa</translation>
    </message>
    <message>
        <source>&amp;Save the table…</source>
        <translation>&amp;Guardar la tabla…</translation>
    </message>
    <message>
        <source>&amp;Use for evolution</source>
        <translation>&amp;Usar para evolucionar</translation>
    </message>
    <message>
        <source>E&amp;xport the splits…</source>
        <translation>E&amp;xportar particiones…</translation>
    </message>
    <message>
        <source>Write exactly the documents that are fitted and scored, to try other tools on them.</source>
        <translation>Escribe los documentos exactos de ajuste y de puntuación, para probar otras herramientas con ellos.</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Aún no hay puntuaciones</translation>
    </message>
    <message>
        <source>Tick datasets and methods, then run the benchmark. Scores appear as they come in, and a stopped benchmark goes on where it was.</source>
        <translation>Marque conjuntos y métodos, y ejecute la comparativa. Las puntuaciones aparecen según llegan, y una comparativa detenida continúa donde quedó.</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>Keeping the table</source>
        <translation>Conservando la tabla</translation>
    </message>
    <message>
        <source>Your benchmark</source>
        <translation>Su comparativa</translation>
    </message>
    <message>
        <source>Reading earlier scores</source>
        <translation>Leyendo puntuaciones anteriores</translation>
    </message>
    <message>
        <source>A folder for the splits</source>
        <translation>Una carpeta para las particiones</translation>
    </message>
    <message>
        <source>Saved the splits in %1.</source>
        <translation>Las particiones se guardaron en %1.</translation>
    </message>
    <message>
        <source>Exporting the splits</source>
        <translation>Exportando las particiones</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::CardList</name>
    <message>
        <source>Cards show the first %1 rules. The text has them all.</source>
        <translation>Las tarjetas muestran las primeras %1 reglas. El texto las tiene todas.</translation>
    </message>
    <message>
        <source>&amp;Add a rule</source>
        <translation>Añadir &amp;una regla</translation>
    </message>
    <message>
        <source>The rules as cards</source>
        <translation>Las reglas como tarjetas</translation>
    </message>
    <message>
        <source>claims %L1</source>
        <translation>decide %L1</translation>
    </message>
    <message>
        <source>claims %L1 train, %L2 test</source>
        <translation>%L1 entren., %L2 prueba</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>This is the first of %1 sets that vote. The text has them all.</source>
        <translation>Este es el primero de %1 conjuntos que votan. El texto los tiene todos.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ChartView</name>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1
%2: %3
%4: %5</source>
        <translation>%1
%2: %3
%4: %5</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ClaimMap</name>
    <message>
        <source>Across</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>Which rule claims what</source>
        <translation>Qué abarca cada regla</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ClassPanel</name>
    <message>
        <source>Learn from my &amp;labels</source>
        <translation>Aprender de mis e&amp;tiquetas</translation>
    </message>
    <message>
        <source>&amp;Get an encoder…</source>
        <translation>&amp;Obtener un codificador…</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>With one, suggestions are good after far fewer labels.</source>
        <translation>Con uno, las sugerencias son buenas con muchas menos etiquetas.</translation>
    </message>
    <message>
        <source>Add or edit &amp;classes…</source>
        <translation>Añadir o editar &amp;clases…</translation>
    </message>
    <message>
        <source>Labelled: %L1 of %L2</source>
        <translation>Etiquetados: %L1 de %L2</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Type a new class in the last row. Classes that get the same name merge. An empty name takes the label from its documents, which stay. An encoder reads the descriptions too.</source>
        <translation>Escriba una clase nueva en la última fila. Las clases con el mismo nombre se fusionan. Un nombre vacío quita la etiqueta a sus documentos, que se conservan. Un codificador lee también las descripciones.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>A document can have &amp;several labels</source>
        <translation>Un documento puede tener &amp;varias etiquetas</translation>
    </message>
    <message>
        <source>Edit the classes</source>
        <translation>Editar las clases</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::CompareView</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Settings compared</source>
        <translation>Ajustes comparados</translation>
    </message>
    <message>
        <source>&amp;Add these settings</source>
        <translation>Aña&amp;dir estos ajustes</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Add the settings on the left, change them, and add them again.</source>
        <translation>Añada los ajustes de la izquierda, cámbielos y añádalos de nuevo.</translation>
    </message>
    <message>
        <source>As %1…</source>
        <translation>Como %1…</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>comparación</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>These settings are in the list already. Change some first.</source>
        <translation>Estos ajustes ya están en la lista. Cambie alguno antes.</translation>
    </message>
    <message>
        <source>Comparing the settings</source>
        <translation>Comparando los ajustes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>A trial is an unseen family or instance, with its mean over the seeds. The deviation is between seeds.</source>
        <translation>Un ensayo es una familia o instancia no vista, con su media de las semillas. La desviación es entre semillas.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>No documents. Choose another cell.</source>
        <translation>No hay documentos. Elija otra celda.</translation>
    </message>
    <message>
        <source>Choose a document to see the words behind its prediction.</source>
        <translation>Elija un documento para ver las palabras que explican su predicción.</translation>
    </message>
    <message>
        <source>Labelled “%1” and predicted as “%2”: %3</source>
        <translation>Etiquetados como «%1» y predichos como «%2»: %3</translation>
    </message>
    <message>
        <source>Commonest confusions</source>
        <translation>Confusiones más frecuentes</translation>
    </message>
    <message>
        <source>The model made no mistake.</source>
        <translation>El modelo no cometió ningún error.</translation>
    </message>
    <message>
        <source>Whole matrix</source>
        <translation>Matriz completa</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::Context</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Rule files (*.rules)</source>
        <translation>Archivos de reglas (*.rules)</translation>
    </message>
    <message>
        <source>Data files (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.html *.json *.jsonl *.arff *.gz *.zip)</source>
        <translation>Archivos de datos (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.html *.json *.jsonl *.arff *.gz *.zip)</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Libros de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Save the labelled rows</source>
        <translation>Guardar las filas etiquetadas</translation>
    </message>
    <message>
        <source>Opening the table</source>
        <translation>Abriendo la tabla</translation>
    </message>
    <message>
        <source>Opening the instances</source>
        <translation>Abriendo las instancias</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::CourseMenu</name>
    <message>
        <source>Marks</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Hidden part</source>
        <translation>Parte oculta</translation>
    </message>
    <message>
        <source>Students&apos; part</source>
        <translation>Parte del alumnado</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>calificaciones</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>&amp;Abrir una lección…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation>Lecciones (*.md)</translation>
    </message>
    <message>
        <source>&amp;Copy the lessons to a folder…</source>
        <translation>&amp;Copiar las lecciones a una carpeta…</translation>
    </message>
    <message>
        <source>Copy the lessons</source>
        <translation>Copiar las lecciones</translation>
    </message>
    <message>
        <source>&amp;Set homework from the Evolution page…</source>
        <translation>&amp;Poner una tarea desde la página Evolución…</translation>
    </message>
    <message>
        <source>Open &amp;homework…</source>
        <translation>Abrir una &amp;tarea…</translation>
    </message>
    <message>
        <source>Open homework</source>
        <translation>Abrir una tarea</translation>
    </message>
    <message>
        <source>Homework (*.rwhomework *.rwkey)</source>
        <translation>Tareas (*.rwhomework *.rwkey)</translation>
    </message>
    <message>
        <source>&amp;Mark a folder of answers…</source>
        <translation>Ca&amp;lificar una carpeta de respuestas…</translation>
    </message>
    <message>
        <source>Choose the homework&apos;s key</source>
        <translation>Elija la clave de la tarea</translation>
    </message>
    <message>
        <source>Keys (*.rwkey)</source>
        <translation>Claves (*.rwkey)</translation>
    </message>
    <message>
        <source>Choose the folder of answers</source>
        <translation>Elija la carpeta de respuestas</translation>
    </message>
    <message>
        <source>Opening the homework</source>
        <translation>Abriendo la tarea</translation>
    </message>
    <message>
        <source>The lessons are in %1. Files that were there already and stay as they are: %2.</source>
        <translation>Las lecciones están en %1. Archivos que ya estaban y no se han cambiado: %2.</translation>
    </message>
    <message>
        <source>Writing the homework</source>
        <translation>Escribiendo la tarea</translation>
    </message>
    <message>
        <source>Hand out %1, and keep %2 for marking.</source>
        <translation>Reparta %1 y guarde %2 para calificar.</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Poner una tarea</translation>
    </message>
    <message>
        <source>homework</source>
        <translation>tarea</translation>
    </message>
    <message>
        <source>Homework (*.rwhomework)</source>
        <translation>Tareas (*.rwhomework)</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Calificando</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::CurveView</name>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Labelled documents</source>
        <translation>Documentos etiquetados</translation>
    </message>
    <message>
        <source>Held-out score</source>
        <translation>Puntuación en los reservados</translation>
    </message>
    <message>
        <source>Fitting the model on fewer documents…</source>
        <translation>Ajustando el modelo con menos documentos…</translation>
    </message>
    <message>
        <source>Cancelled. Open this tab again to measure it.</source>
        <translation>Cancelado. Vuelva a abrir esta pestaña para medirla.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::DatasetView</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Where the row starts in its file</source>
        <translation>Dónde empieza la fila en su archivo</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Search texts and labels</source>
        <translation>Buscar en textos y etiquetas</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Filas omitidas</translation>
    </message>
    <message>
        <source>No document holds that text.</source>
        <translation>Ningún documento contiene ese texto.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Share in %</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>The %1 largest of %L2 classes</source>
        <translation>Las %1 mayores de %L2 clases</translation>
    </message>
    <message>
        <source>Class balance</source>
        <translation>Equilibrio de las clases</translation>
    </message>
    <message>
        <source>Document length, but for the longest %L1</source>
        <translation>Longitud de los documentos, salvo los %L1 más largos</translation>
    </message>
    <message>
        <source>Document length</source>
        <translation>Longitud de los documentos</translation>
    </message>
    <message>
        <source>Words, without stop words</source>
        <translation>Palabras, sin las vacías</translation>
    </message>
    <message>
        <source>Classes (%L1)</source>
        <translation>Clases (%L1)</translation>
    </message>
    <message>
        <source>Skipped rows (%L1)</source>
        <translation>Filas omitidas (%L1)</translation>
    </message>
    <message>
        <source>Documents (%L1)</source>
        <translation>Documentos (%L1)</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Labelled by</source>
        <translation>Etiquetado por</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>More notes, under Notes below: %L1.</source>
        <translation>Más notas, abajo en Notas: %L1.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Nothing needs care.</source>
        <translation>Nada requiere atención.</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Notas (%L1)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Unlabelled documents</source>
        <translation>Documentos sin etiqueta</translation>
    </message>
    <message>
        <source>Every document has a label.</source>
        <translation>Todos los documentos tienen etiqueta.</translation>
    </message>
    <message>
        <source>Every row had a text.</source>
        <translation>Todas las filas tenían texto.</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Unlabelled (%L1)</source>
        <translation>Sin etiqueta (%L1)</translation>
    </message>
    <message>
        <source>Describing the dataset</source>
        <translation>Describiendo el conjunto de datos</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::DatasetsPage</name>
    <message>
        <source>Datasets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>&amp;Get a recommendation</source>
        <translation>&amp;Obtener una recomendación</translation>
    </message>
    <message>
        <source>Open datasets</source>
        <translation>Conjuntos abiertos</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importar un archivo…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Rename or merge &amp;classes…</source>
        <translation>Renombrar o unir &amp;clases…</translation>
    </message>
    <message>
        <source>&amp;Append a file…</source>
        <translation>Ane&amp;xar un archivo…</translation>
    </message>
    <message>
        <source>Add new documents and corrected labels. Rows that the dataset has are not repeated.</source>
        <translation>Añade documentos nuevos y etiquetas corregidas. No repite las filas que el conjunto ya tiene.</translation>
    </message>
    <message>
        <source>Take the dataset out of the workspace. Its file stays as it is.</source>
        <translation>Saca el conjunto del espacio de trabajo. Su archivo queda como está.</translation>
    </message>
    <message>
        <source>Drop a file here</source>
        <translation>Suelte aquí un archivo</translation>
    </message>
    <message>
        <source>Import a dataset</source>
        <translation>Importar un conjunto de datos</translation>
    </message>
    <message>
        <source>Import a folder that has a folder for each class</source>
        <translation>Importar una carpeta que tiene una carpeta por clase</translation>
    </message>
    <message>
        <source>Append a file</source>
        <translation>Anexar un archivo</translation>
    </message>
    <message>
        <source>%L1 documents, %L2 classes</source>
        <translation>%L1 documentos, %L2 clases</translation>
    </message>
    <message>
        <source>A sample: definitions from WordNet 3.0</source>
        <translation>Una muestra: definiciones de WordNet 3.0</translation>
    </message>
    <message>
        <source>&amp;Undo: restore %1</source>
        <translation>&amp;Deshacer: restaurar %1</translation>
    </message>
    <message>
        <source>Rename the dataset</source>
        <translation>Renombrar el conjunto</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Changing the classes</source>
        <translation>Cambiando las clases</translation>
    </message>
    <message>
        <source>Rename or merge classes</source>
        <translation>Renombrar o unir clases</translation>
    </message>
    <message>
        <source>Classes that get the same name merge. An empty name drops the class. The file stays as it is.</source>
        <translation>Las clases que reciben el mismo nombre se unen. Un nombre vacío descarta la clase. El archivo queda como está.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Drop a file or folder of text on this window, or start with a sample.</source>
        <translation>Suelte un archivo o una carpeta de textos en esta ventana, o empiece con una muestra.</translation>
    </message>
    <message>
        <source>It needs a column of text. Labels can come later.</source>
        <translation>Necesita una columna de texto. Las etiquetas pueden llegar después.</translation>
    </message>
    <message>
        <source>&amp;Give labels</source>
        <translation>&amp;Poner etiquetas</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::DifferenceView</name>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Datasets with another method: %1. Change in the mean score: %2.</source>
        <translation>Conjuntos de datos con otro método: %1. Cambio en la puntuación media: %2.</translation>
    </message>
    <message>
        <source>Datasets with another method: %1. Change in the mean score: %2 on the train group, %3 on the test group.</source>
        <translation>Conjuntos de datos con otro método: %1. Cambio en la puntuación media: %2 en el grupo de entrenamiento, %3 en el de prueba.</translation>
    </message>
    <message>
        <source>No dataset changes its method.</source>
        <translation>Ningún conjunto de datos cambia de método.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::DocumentCard</name>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Or type a class, new or old (T)</source>
        <translation>O escriba una clase, nueva o no (T)</translation>
    </message>
    <message>
        <source>Accept (Enter)</source>
        <translation>Aceptar (Intro)</translation>
    </message>
    <message>
        <source>Skip (S)</source>
        <translation>Saltar (S)</translation>
    </message>
    <message>
        <source>The document</source>
        <translation>El documento</translation>
    </message>
    <message>
        <source>Type the name of a class, or add some on the right.</source>
        <translation>Escriba el nombre de una clase, o añada algunas a la derecha.</translation>
    </message>
    <message>
        <source>Press the key of each label that fits, then Enter.</source>
        <translation>Pulse la tecla de cada etiqueta que encaje, y luego Intro.</translation>
    </message>
    <message>
        <source>Press the key of a class, or click it.</source>
        <translation>Pulse la tecla de una clase, o haga clic en ella.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Añadir una clase</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::DocumentGrid</name>
    <message>
        <source>Label now</source>
        <translation>Etiqueta actual</translation>
    </message>
    <message>
        <source>Correct the &amp;label…</source>
        <translation>Corregir la e&amp;tiqueta…</translation>
    </message>
    <message>
        <source>Double-click a row, or press F2, to correct its label.</source>
        <translation>Haga doble clic en una fila, o pulse F2, para corregir su etiqueta.</translation>
    </message>
    <message>
        <source>Correct the label</source>
        <translation>Corregir la etiqueta</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Etiqueta</translation>
    </message>
    <message>
        <source>Put a “;” between several labels.</source>
        <translation>Ponga un «;» entre varias etiquetas.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::EffectsView</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>The other rules</source>
        <translation>Las otras reglas</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>These rules as they are &amp;now</source>
        <translation>Estas reglas como están &amp;ahora</translation>
    </message>
    <message>
        <source>the earlier version</source>
        <translation>la versión anterior</translation>
    </message>
    <message>
        <source>A &amp;file…</source>
        <translation>&amp;Un archivo…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Train group</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Test group</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Last edit (%L1)</source>
        <translation>Último cambio (%L1)</translation>
    </message>
    <message>
        <source>Compare with rules</source>
        <translation>Comparar con unas reglas</translation>
    </message>
    <message>
        <source>Edit a rule to see which datasets change method.</source>
        <translation>Edite una regla para ver qué conjuntos cambian de método.</translation>
    </message>
    <message>
        <source>Choose rules to compare with.</source>
        <translation>Elija unas reglas con las que comparar.</translation>
    </message>
    <message>
        <source>The rules on the T&amp;rain page</source>
        <translation>Las reglas de la página Ent&amp;renar</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::EhhrPage</name>
    <message>
        <source>EHHR</source>
        <translation>EHHR</translation>
    </message>
    <message>
        <source>Predict how hard a dataset is, and rank six classifiers for datasets like it.</source>
        <translation>Prediga la dificultad de un conjunto y ordene seis clasificadores para los que se le parecen.</translation>
    </message>
    <message>
        <source>Tf-idf</source>
        <translation>Tf-idf</translation>
    </message>
    <message>
        <source>BERT</source>
        <translation>BERT</translation>
    </message>
    <message>
        <source>With an i&amp;ntercept</source>
        <translation>Con i&amp;ntercepto</translation>
    </message>
    <message>
        <source>With hardE&amp;xamples</source>
        <translation>Con hardE&amp;xamples</translation>
    </message>
    <message>
        <source>Fi&amp;t the memory</source>
        <translation>A&amp;justar la memoria</translation>
    </message>
    <message>
        <source>&amp;Measure my datasets</source>
        <translation>&amp;Medir mis conjuntos</translation>
    </message>
    <message>
        <source>&amp;Save the memory…</source>
        <translation>&amp;Guardar la memoria…</translation>
    </message>
    <message>
        <source>On the sum of the absolute weights. With 0, as in the paper, they overfit.</source>
        <translation>Sobre la suma de los pesos absolutos. Con 0, como en el artículo, se sobreajustan.</translation>
    </message>
    <message>
        <source>The one meta-feature that trains a classifier, and by far the most telling.</source>
        <translation>El único metaatributo que entrena un clasificador, y con mucho el más revelador.</translation>
    </message>
    <message>
        <source>Score the six classifiers on a sample of each dataset, and fit the memory on these too.</source>
        <translation>Puntúa los seis clasificadores con una muestra de cada conjunto, y ajusta la memoria también con ellos.</translation>
    </message>
    <message>
        <source>&amp;Reset the memory</source>
        <translation>&amp;Restablecer la memoria</translation>
    </message>
    <message>
        <source>Go back to the shipped memory, which knows none of your datasets.</source>
        <translation>Vuelve a la memoria incluida, que no conoce ninguno de sus conjuntos.</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>Apren&amp;der de</translation>
    </message>
    <message>
        <source>&amp;Input</source>
        <translation>&amp;Entrada</translation>
    </message>
    <message>
        <source>&amp;Penalty</source>
        <translation>&amp;Penalización</translation>
    </message>
    <message>
        <source>&amp;Clusters</source>
        <translation>Gr&amp;upos</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>Eje&amp;cuciones</translation>
    </message>
    <message>
        <source>Save the memory</source>
        <translation>Guardar la memoria</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>memoria</translation>
    </message>
    <message>
        <source>Memories (*.json)</source>
        <translation>Memorias (*.json)</translation>
    </message>
    <message>
        <source>Shipped and measured</source>
        <translation>Incluidos y medidos</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>Fitting the memory</source>
        <translation>Ajustando la memoria</translation>
    </message>
    <message>
        <source>Cancelled. Press “Fit the memory” to start again.</source>
        <translation>Cancelado. Pulse «Ajustar la memoria» para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Measuring for EHHR</source>
        <translation>Midiendo para EHHR</translation>
    </message>
    <message>
        <source>The advice then comes from this memory.</source>
        <translation>El consejo vendrá entonces de esta memoria.</translation>
    </message>
    <message>
        <source>Press “Fit the memory” to watch HAGA learn the weights, and to test them.</source>
        <translation>Ajuste la memoria para ver cómo HAGA aprende los pesos, y para ponerlos a prueba.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::EncodersDialog</name>
    <message>
        <source>Sentence encoders</source>
        <translation>Codificadores de oraciones</translation>
    </message>
    <message>
        <source>OWNER/MODEL, as on huggingface.co</source>
        <translation>AUTOR/MODELO, como en huggingface.co</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>A &amp;folder…</source>
        <translation>&amp;Una carpeta…</translation>
    </message>
    <message>
        <source>Cl&amp;ear the cache</source>
        <translation>&amp;Vaciar la caché</translation>
    </message>
    <message>
        <source>An encoder turns a text into numbers that carry its meaning. It is downloaded once from huggingface.co and runs on this computer, which your texts never leave.</source>
        <translation>Un codificador convierte un texto en números que recogen su significado. Se descarga una vez de huggingface.co y se ejecuta en este equipo, del que sus textos nunca salen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Train with</source>
        <translation>En&amp;trenar con</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>La carpeta de un modelo</translation>
    </message>
    <message>
        <source>Each method&apos;s own encoder, if it is installed</source>
        <translation>El codificador de cada método, si está instalado</translation>
    </message>
    <message>
        <source>No encoder</source>
        <translation>Sin codificador</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Cached vectors, which spare encoding a text twice: %1</source>
        <translation>Vectores en caché, que evitan codificar un texto dos veces: %1</translation>
    </message>
    <message>
        <source>Getting the encoder</source>
        <translation>Obteniendo el codificador</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 está instalado.</translation>
    </message>
    <message>
        <source>Stopped. The next download goes on from here.</source>
        <translation>Detenido. La próxima descarga continúa desde aquí.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::EvolutionDriver</name>
    <message>
        <source>Evolving</source>
        <translation>Evolucionando</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>Checking on unseen families</source>
        <translation>Comprobando con familias no vistas</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::EvolutionPage</name>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>Step a &amp;generation</source>
        <translation>Una &amp;generación</translation>
    </message>
    <message>
        <source>Step an &amp;operator</source>
        <translation>Un &amp;operador</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Guardar un informe…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>No evolution yet</source>
        <translation>Aún no hay evolución</translation>
    </message>
    <message>
        <source>Start from random rules</source>
        <translation>Partir de reglas al azar</translation>
    </message>
    <message>
        <source>Earlier evolutions</source>
        <translation>Evoluciones anteriores</translation>
    </message>
    <message>
        <source>End the evolution here, and keep the best rules so far.</source>
        <translation>Termina aquí la evolución y conserva las mejores reglas hasta el momento.</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Ritmo</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>Pau&amp;sa</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>R&amp;eanudar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Generation %L1 of %L2</source>
        <translation>Generación %L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>%L1 por segundo</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Evolved on %1</source>
        <translation>Evolucionadas con %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguna</translation>
    </message>
    <message>
        <source>Evolution on %1</source>
        <translation>Evolución con %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>evolution</source>
        <translation>evolución</translation>
    </message>
    <message>
        <source>The evolution starts from your rules. Rules: %1, of which locked: %2.</source>
        <translation>La evolución parte de sus reglas. Reglas: %1, de ellas bloqueadas: %2.</translation>
    </message>
    <message>
        <source>No rule gained enough on this table, so one method serves all. More datasets, or the Thesis preset, give more rules.</source>
        <translation>Ninguna regla ganó lo suficiente en esta tabla, así que un método sirve para todo. Con más conjuntos, o con el perfil Tesis, hay más reglas.</translation>
    </message>
    <message>
        <source>Breed rules that pick a method for each dataset, or a heuristic at each step.</source>
        <translation>Evolucione reglas que eligen un método por conjunto o una heurística por paso.</translation>
    </message>
    <message>
        <source>On a table</source>
        <translation>Con tabla</translation>
    </message>
    <message>
        <source>On instances</source>
        <translation>Con instancias</translation>
    </message>
    <message>
        <source>What to evolve rules on</source>
        <translation>Con qué evolucionar las reglas</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>No vistas</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Press Run to watch rules evolve, or step through the operators one by one. The Course menu has lessons.</source>
        <translation>Ejecute para ver evolucionar las reglas, o avance operador a operador. El menú Curso tiene lecciones.</translation>
    </message>
    <message>
        <source>Saving the evolution</source>
        <translation>Guardando la evolución</translation>
    </message>
    <message>
        <source>This version of Rulewright takes another course. The rules that were evolved then are in the editor.</source>
        <translation>Esta versión de Rulewright sigue otro curso. Las reglas evolucionadas entonces están en el editor.</translation>
    </message>
    <message>
        <source>Opening the evolution</source>
        <translation>Abriendo la evolución</translation>
    </message>
    <message>
        <source>This is the evolution on “%1” of %2.</source>
        <translation>Esta es la evolución con «%1» del %2.</translation>
    </message>
    <message>
        <source>%1, free features</source>
        <translation>%1, características gratuitas</translation>
    </message>
    <message>
        <source>%1, %2, %3: train score %4</source>
        <translation>%1, %2, %3: puntuación de entrenamiento %4</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ExplanationView</name>
    <message>
        <source>Why this method</source>
        <translation>Por qué este método</translation>
    </message>
    <message>
        <source>Rule %1 holds</source>
        <translation>La regla %1 se cumple</translation>
    </message>
    <message>
        <source>It is the final “else”, which applies when no other rule does.</source>
        <translation>Es el «else» final, que se aplica cuando no lo hace ninguna otra regla.</translation>
    </message>
    <message>
        <source>The rules may not suit this dataset</source>
        <translation>Puede que las reglas no sirvan para este conjunto</translation>
    </message>
    <message>
        <source>Rule %1 does not hold</source>
        <translation>La regla %1 no se cumple</translation>
    </message>
    <message>
        <source>(it picks %1)</source>
        <translation>(elige %1)</translation>
    </message>
    <message>
        <source>Rule %1 is passed over</source>
        <translation>La regla %1 se pasa por alto</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::FeaturesPage</name>
    <message>
        <source>Meta-features</source>
        <translation>Metaatributos</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>Mo&amp;strar</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Correlaciones</translation>
    </message>
    <message>
        <source>The numbers that rules look at, and where each method does well.</source>
        <translation>Los números que miran las reglas, y dónde le va bien a cada método.</translation>
    </message>
    <message>
        <source>Pearson correlation of the shown columns</source>
        <translation>Correlación de Pearson de las columnas mostradas</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Filtrar filas</translation>
    </message>
    <message>
        <source>Co&amp;lumns…</source>
        <translation>Co&amp;lumnas…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Ninguna fila coincide con el filtro.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>A stronger blue is a higher value in its column. Your datasets are in bold.</source>
        <translation>Un azul más intenso es un valor más alto en su columna. Sus conjuntos están en negrita.</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Dibujando el mapa</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menor que %1</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::Figure</name>
    <message>
        <source>As %1…</source>
        <translation>Como %1…</translation>
    </message>
    <message>
        <source>The data, as CSV…</source>
        <translation>Los datos, como CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Size of the figure</source>
        <translation>Tamaño de la figura</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>A&amp;ncho en píxeles</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>A&amp;lto en píxeles</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Exportar la figura</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::FitViews</name>
    <message>
        <source>Convergence, as the mean of the runs</source>
        <translation>Convergencia, en promedio de las ejecuciones</translation>
    </message>
    <message>
        <source>Where each run ended</source>
        <translation>Dónde terminó cada ejecución</translation>
    </message>
    <message>
        <source>Datasets that it learned from</source>
        <translation>Conjuntos de los que aprendió</translation>
    </message>
    <message>
        <source>Each family, left out in turn</source>
        <translation>Cada familia, excluida por turno</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Importancia</translation>
    </message>
    <message>
        <source>Correlation of the top five</source>
        <translation>Correlación de los cinco primeros</translation>
    </message>
    <message>
        <source>Fuzzy clusters</source>
        <translation>Grupos difusos</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>Remembered datasets</source>
        <translation>Conjuntos recordados</translation>
    </message>
    <message>
        <source>HAGA and the plain GA</source>
        <translation>HAGA y el AG simple</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>Meta-features</source>
        <translation>Metaatributos</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Mean error plus penalty</source>
        <translation>Error medio más penalización</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>HAGA</source>
        <translation>HAGA</translation>
    </message>
    <message>
        <source>Plain GA</source>
        <translation>AG simple</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Measured mean score</source>
        <translation>Puntuación media medida</translation>
    </message>
    <message>
        <source>Predicted mean score</source>
        <translation>Puntuación media predicha</translation>
    </message>
    <message>
        <source>Percent of the absolute weights</source>
        <translation>Porcentaje de los pesos absolutos</translation>
    </message>
    <message>
        <source>Meta-feature</source>
        <translation>Metaatributo</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Pertenencia</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>With the setting that was most often best</source>
        <translation>Con el ajuste que más veces fue el mejor</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>The mean in the cluster</source>
        <translation>La media en el grupo</translation>
    </message>
    <message>
        <source>Centre at %L1</source>
        <translation>Centro en %L1</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>The mean macro F1 of the six classifiers. Only these are learned from.</source>
        <translation>El F1 macro medio de los seis clasificadores. Solo se aprende de estos.</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>**The memory** holds datasets on which six classifiers were scored. It has a weight for each meta-feature, and their weighted sum predicts a dataset&apos;s mean score. Datasets are clustered by that score, and each cluster ranks the classifiers. A new dataset gets the ranking of the cluster that it is predicted into.

**HAGA**, a hybrid adaptive genetic algorithm, finds the weights. It keeps its best members, and its mutations shrink as the population comes to agree. A fit runs it beside a plain genetic algorithm.

**hardExamples** is the share of a dataset&apos;s texts that a small network gets wrong. It is the one meta-feature that needs training, and the prediction rests on it: untick it and fit again to see.</source>
        <translation>**La memoria** guarda conjuntos de datos en los que se puntuaron seis clasificadores. Tiene un peso por metaatributo, y su suma ponderada predice la puntuación media de un conjunto. Los conjuntos se agrupan por esa puntuación, y cada grupo ordena los clasificadores. Un conjunto nuevo recibe el orden del grupo que se le predice.

**HAGA**, un algoritmo genético híbrido y adaptativo, encuentra los pesos. Conserva sus mejores miembros, y sus mutaciones se reducen a medida que la población converge. Cada ajuste lo ejecuta junto a un algoritmo genético simple.

**hardExamples** es la fracción de los textos de un conjunto en que falla una red pequeña. Es el único metaatributo que exige entrenar, y la predicción depende de él: desmárquelo y ajuste de nuevo para verlo.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::FormDialog</name>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::FrontView</name>
    <message>
        <source>Rule sets that none beats in both score and time</source>
        <translation>Juegos de reglas que ninguno supera en puntuación y tiempo a la vez</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Frente de Pareto</translation>
    </message>
    <message>
        <source>The chosen rules</source>
        <translation>Las reglas elegidas</translation>
    </message>
    <message>
        <source>E&amp;dit these rules</source>
        <translation>Ed&amp;itar estas reglas</translation>
    </message>
    <message>
        <source>Evolved rules</source>
        <translation>Reglas evolucionadas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Mean seconds per dataset</source>
        <translation>Segundos de media por conjunto</translation>
    </message>
    <message>
        <source>No front yet</source>
        <translation>Aún no hay frente</translation>
    </message>
    <message>
        <source>When an evolution of one rule set ends, this shows what each condition adds. With “Also minimise time”, it shows what speed costs.</source>
        <translation>Al terminar la evolución de un conjunto de reglas, aquí se ve lo que aporta cada condición. Si también se minimiza el tiempo, se ve lo que cuesta la rapidez.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entren.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Score on the train group, against size</source>
        <translation>Puntuación de entrenamiento, según el tamaño</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::GridView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exportar como CSV…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ImportDialog</name>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Append</source>
        <translation>Ane&amp;xar</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Append %1</source>
        <translation>Anexar %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Text columns, joined in order</source>
        <translation>Columnas de &amp;texto, unidas en orden</translation>
    </message>
    <message>
        <source>&amp;Label column</source>
        <translation>Columna de &amp;etiquetas</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Tick the column that holds the text.</source>
        <translation>Marque la columna que tiene el texto.</translation>
    </message>
    <message>
        <source>One column cannot be both the text and the label.</source>
        <translation>Una columna no puede ser a la vez el texto y la etiqueta.</translation>
    </message>
    <message>
        <source>Rows: %L1.</source>
        <translation>Filas: %L1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>&amp;Keep “A” and “a” apart</source>
        <translation>&amp;Distinguir «A» de «a»</translation>
    </message>
    <message>
        <source>Labels that differ only in letter case are different classes.</source>
        <translation>Las etiquetas que solo difieren en mayúsculas son clases distintas.</translation>
    </message>
    <message>
        <source>The %L1 columns of 0 and 1</source>
        <translation>Las %L1 columnas de 0 y 1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Deducir</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>What stands between several labels of one document.</source>
        <translation>Lo que separa varias etiquetas de un documento.</translation>
    </message>
    <message>
        <source>Se&amp;veral in a cell</source>
        <translation>&amp;Varias por celda</translation>
    </message>
    <message>
        <source>No labels yet</source>
        <translation>Aún sin etiquetas</translation>
    </message>
    <message>
        <source>Choose the column that holds the labels, or “No labels yet”.</source>
        <translation>Elija la columna que contiene las etiquetas, o «Aún sin etiquetas».</translation>
    </message>
    <message>
        <source>Is “%1” one label or several? Under “Several in a cell”, choose “No” or “%2”.</source>
        <translation>¿Es «%1» una etiqueta o varias? En «Varias por celda», elija «No» o «%2».</translation>
    </message>
    <message>
        <source>The file has only one column, so its labels are missing. If it should have more, choose the separator.</source>
        <translation>El archivo solo tiene una columna, así que le faltan las etiquetas. Si debería tener más, elija el separador.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::InstanceMap</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::InstancePicker</name>
    <message>
        <source>OR-Library files (*.txt)</source>
        <translation>Archivos de OR-Library (*.txt)</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, from files…</source>
        <translation>%1, desde archivos…</translation>
    </message>
    <message>
        <source>Open instances</source>
        <translation>Abrir instancias</translation>
    </message>
    <message>
        <source>&amp;Save the instances as…</source>
        <translation>&amp;Guardar las instancias como…</translation>
    </message>
    <message>
        <source>Save the instances</source>
        <translation>Guardar las instancias</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Instances to learn from: %L1. To test on: %L2.</source>
        <translation>Instancias para aprender: %L1. Para probar: %L2.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::JobBar</name>
    <message>
        <source>About %1 left</source>
        <translation>Queda cerca de %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Stop the running work (Esc)</source>
        <translation>Detener el trabajo en curso (Esc)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (waiting: %2)</source>
        <translation>%1 (en espera: %2)</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Label some documents, let the model do the rest, and audit the result.</source>
        <translation>Etiquete algunos documentos, deje el resto al modelo y audite el resultado.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Save every document with its label, and who gave that: a person, a rule or the model.</source>
        <translation>Guarda cada documento con su etiqueta y quién la puso: una persona, una regla o el modelo.</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>De uno en uno</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Text rules</source>
        <translation>Reglas de texto</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Proporciones</translation>
    </message>
    <message>
        <source>No dataset</source>
        <translation>No hay conjunto de datos</translation>
    </message>
    <message>
        <source>Import a file on the Datasets page first. It needs no labels.</source>
        <translation>Importe antes un archivo en la página de datos. No necesita etiquetas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>%1-labelled</source>
        <translation>%1-etiquetado</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::LabellingView</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Labelled rows</source>
        <translation>Filas etiquetadas</translation>
    </message>
    <message>
        <source>Save as &amp;CSV or Excel…</source>
        <translation>Guardar como &amp;CSV o Excel…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Rows with a lower confidence are marked for review.</source>
        <translation>Las filas con menor confianza se marcan para revisión.</translation>
    </message>
    <message>
        <source>Choose “Label a file” to label new documents. The file needs no label column.</source>
        <translation>Elija «Etiquetar un archivo» para etiquetar documentos nuevos. El archivo no necesita columna de etiquetas.</translation>
    </message>
    <message>
        <source>Review &amp;below</source>
        <translation>Revi&amp;sar bajo</translation>
    </message>
    <message>
        <source>Label a file</source>
        <translation>Etiquetar un archivo</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>Etiquetando</translation>
    </message>
    <message>
        <source>Which column holds the text?</source>
        <translation>¿Qué columna tiene el texto?</translation>
    </message>
    <message>
        <source>&amp;Text column</source>
        <translation>Columna de &amp;texto</translation>
    </message>
    <message>
        <source>Choose a row to see the words behind its label.</source>
        <translation>Elija una fila para ver las palabras que explican su etiqueta.</translation>
    </message>
    <message>
        <source>On the held-out documents, this %1.</source>
        <translation>En los documentos reservados, esto %1.</translation>
    </message>
    <message>
        <source>Rows labelled: %L1.</source>
        <translation>Filas etiquetadas: %L1.</translation>
    </message>
    <message>
        <source>Marked for review: %L1.</source>
        <translation>Marcadas para revisión: %L1.</translation>
    </message>
    <message>
        <source>%1-labelled</source>
        <translation>%1-etiquetado</translation>
    </message>
    <message>
        <source>Save the labelled rows of “%1” first?</source>
        <translation>¿Guardar antes las filas etiquetadas de «%1»?</translation>
    </message>
    <message>
        <source>The model learned from the column “%1”, and it is not clear which that is here.</source>
        <translation>El modelo aprendió de la columna «%1», y no está claro cuál es aquí.</translation>
    </message>
    <message>
        <source>An earlier model labelled these rows.</source>
        <translation>Estas filas las etiquetó un modelo anterior.</translation>
    </message>
    <message>
        <source>Corrected to</source>
        <translation>Corregida a</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::LessonBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>%1 (%2/%3): %4</source>
        <translation>%1 (%2/%3): %4</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1: falló. %2</translation>
    </message>
    <message>
        <source>%1 – Rulewright</source>
        <translation>%1 – Rulewright</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Sin conservar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Import a dataset…</source>
        <translation>&amp;Importar un conjunto de datos…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importar una car&amp;peta…</translation>
    </message>
    <message>
        <source>Add the sa&amp;mples</source>
        <translation>Añadir las &amp;muestras</translation>
    </message>
    <message>
        <source>&amp;Encoders…</source>
        <translation>&amp;Codificadores…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Projector mode</source>
        <translation>Modo &amp;proyector</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>&amp;About Rulewright</source>
        <translation>&amp;Acerca de Rulewright</translation>
    </message>
    <message>
        <source>About Rulewright</source>
        <translation>Acerca de Rulewright</translation>
    </message>
    <message>
        <source>Rulewright %1 picks, explains and trains a classifier for labelled text.

It is free software under the GNU General Public License, version 3, and comes with no warranty.

It follows the thesis of J. Estrella Ramírez (Universidad de Guanajuato, 2023), and EHHR by Almas, Mujtaba and Khan (2022). The samples are made from WordNet 3.0, © 2006 Princeton University.

The Spanish text is model-translated.</source>
        <translation>Rulewright %1 elige, explica y entrena un clasificador de texto etiquetado.

Es software libre bajo la Licencia Pública General de GNU, versión 3, y no tiene garantía.

Sigue la tesis de J. Estrella Ramírez (Universidad de Guanajuato, 2023) y EHHR, de Almas, Mujtaba y Khan (2022). Las muestras están hechas con WordNet 3.0, © 2006 Princeton University.

El texto en español fue traducido por un modelo.</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Clasificar</translation>
    </message>
    <message>
        <source>Study rules</source>
        <translation>Estudiar reglas</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Rulewright&apos;s manual</source>
        <translation>Manual de Rulewright</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::MapView</name>
    <message>
        <source>The best method</source>
        <translation>El mejor método</translation>
    </message>
    <message>
        <source>&amp;Make a rule</source>
        <translation>Crear una &amp;regla</translation>
    </message>
    <message>
        <source>Put a feature on each axis, and draw a rectangle. It becomes the first rule in the editor.</source>
        <translation>Ponga una característica en cada eje y dibuje un rectángulo. Será la primera regla del editor.</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Color</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>Projection 1</source>
        <translation>Proyección 1</translation>
    </message>
    <message>
        <source>Projection 2</source>
        <translation>Proyección 2</translation>
    </message>
    <message>
        <source>Regret of the rules in the editor</source>
        <translation>Pérdida de las reglas del editor</translation>
    </message>
    <message>
        <source>Footprint of %1</source>
        <translation>Huella de %1</translation>
    </message>
    <message>
        <source>Near the best: %L1</source>
        <translation>Cerca del mejor: %L1</translation>
    </message>
    <message>
        <source>Not: %L1</source>
        <translation>No: %L1</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>The Rules page has no rules for this table</source>
        <translation>La página Reglas no tiene reglas para esta tabla</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ModelView</name>
    <message>
        <source>Label sample te&amp;xts</source>
        <translation>Etiquetar te&amp;xtos de muestra</translation>
    </message>
    <message>
        <source>&amp;Label a file…</source>
        <translation>Eti&amp;quetar un archivo…</translation>
    </message>
    <message>
        <source>Type a text to try the model</source>
        <translation>Escriba un texto para probar el modelo</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>Doubtful labels</source>
        <translation>Etiquetas dudosas</translation>
    </message>
    <message>
        <source>Methods that were tried</source>
        <translation>Métodos que se probaron</translation>
    </message>
    <message>
        <source>No file at hand? These are 200 more definitions, which the model has never seen.</source>
        <translation>¿No tiene un archivo a mano? Son otras 200 definiciones, que el modelo nunca ha visto.</translation>
    </message>
    <message>
        <source>&amp;Save the model…</source>
        <translation>&amp;Guardar el modelo…</translation>
    </message>
    <message>
        <source>The model doubts no label.</source>
        <translation>El modelo no duda de ninguna etiqueta.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>A model that had not seen these documents is surest that their labels are wrong.</source>
        <translation>Un modelo que no había visto estos documentos está muy seguro de que sus etiquetas están mal.</translation>
    </message>
    <message>
        <source>More labels?</source>
        <translation>¿Más etiquetas?</translation>
    </message>
    <message>
        <source>Labelled file</source>
        <translation>Archivo etiquetado</translation>
    </message>
    <message>
        <source>%1, with %2 classes. It reads text from the column “%3”.</source>
        <translation>%1, con %2 clases. Lee el texto de la columna «%3».</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>Models (*.rwmodel)</source>
        <translation>Modelos (*.rwmodel)</translation>
    </message>
    <message>
        <source>Add to my table and e&amp;volve</source>
        <translation>Añadir a mi tabla y e&amp;volucionar</translation>
    </message>
    <message>
        <source>Score the table&apos;s methods on this dataset, so that evolved rules can learn from it.</source>
        <translation>Puntuar los métodos de la tabla en este conjunto de datos, para que las reglas evolucionadas aprendan de él.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>You chose this method.</source>
        <translation>Usted eligió este método.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ModelsPage</name>
    <message>
        <source>Trained</source>
        <translation>Entrenado</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Every model that you train is kept here. Score an old one on new documents, or compare several.</source>
        <translation>Aquí se conserva cada modelo que entrena. Puntúe uno anterior con documentos nuevos, o compare varios.</translation>
    </message>
    <message>
        <source>&amp;Use this model</source>
        <translation>&amp;Usar este modelo</translation>
    </message>
    <message>
        <source>&amp;Score</source>
        <translation>&amp;Puntuar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Comparison of models</source>
        <translation>Comparación de modelos</translation>
    </message>
    <message>
        <source>Select one model or several, choose a dataset, and press Score.</source>
        <translation>Seleccione uno o varios modelos, elija un conjunto y pulse Puntuar.</translation>
    </message>
    <message>
        <source>Score the selected models &amp;on</source>
        <translation>Puntuar los modelos seleccionados &amp;con</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>Abriendo el modelo</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Scoring the models</source>
        <translation>Puntuando los modelos</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Delete models</source>
        <translation>Eliminar modelos</translation>
    </message>
    <message>
        <source>Delete the selected models (%L1) from the workspace? This cannot be undone.</source>
        <translation>¿Eliminar del espacio de trabajo los modelos seleccionados (%L1)? No se puede deshacer.</translation>
    </message>
    <message>
        <source>No models yet. Train one on the Train page.</source>
        <translation>Aún no hay modelos. Entrene uno en la página Entrenar.</translation>
    </message>
    <message>
        <source>Scored on %L1 of %L2 documents: those that people labelled, and no model here answers from memory.</source>
        <translation>Puntuados en %L1 de %L2 documentos: los que etiquetaron personas y ningún modelo de aquí responde de memoria.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::OperatorView</name>
    <message>
        <source>the cut</source>
        <translation>el corte</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Press “Step an operator” to see one crossover or mutation at a time.</source>
        <translation>Pulse «Un operador» para ver un cruce o una mutación cada vez.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::PopulationView</name>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ascendencia</translation>
    </message>
    <message>
        <source>The chosen member&apos;s rules</source>
        <translation>Las reglas del miembro elegido</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>El mejor</translation>
    </message>
    <message>
        <source>Pause the evolution to see its population.</source>
        <translation>Pause la evolución para ver su población.</translation>
    </message>
    <message>
        <source>E&amp;dit these rules</source>
        <translation>Ed&amp;itar estas reglas</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>Ejec&amp;ución</translation>
    </message>
    <message>
        <source>The chosen member and its ancestors</source>
        <translation>El miembro elegido y sus antepasados</translation>
    </message>
    <message>
        <source>Tracing the ancestry</source>
        <translation>Rastreando la ascendencia</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacido</translation>
    </message>
    <message>
        <source>In this generation</source>
        <translation>En esta generación</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Creado por</translation>
    </message>
    <message>
        <source>Member %1</source>
        <translation>Miembro %1</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ProgressView</name>
    <message>
        <source>The best on the test group</source>
        <translation>El mejor, en prueba</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Anteriores</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>The best rules</source>
        <translation>Las mejores reglas</translation>
    </message>
    <message>
        <source>Lay the best fitness of earlier evolutions under this one, to compare settings.</source>
        <translation>Pone bajo esta la mejor aptitud de las evoluciones anteriores, para comparar ajustes.</translation>
    </message>
    <message>
        <source>Show only the scores near the single best method and the oracle.</source>
        <translation>Muestra solo las puntuaciones cercanas al mejor método único y al oráculo.</translation>
    </message>
    <message>
        <source>The chance that two members of a population pick different methods for a dataset</source>
        <translation>La probabilidad de que dos miembros de una población elijan métodos distintos para un conjunto</translation>
    </message>
    <message>
        <source>E&amp;dit these rules</source>
        <translation>Ed&amp;itar estas reglas</translation>
    </message>
    <message>
        <source>Best rules</source>
        <translation>Mejores reglas</translation>
    </message>
    <message>
        <source>Evolved rules</source>
        <translation>Reglas evolucionadas</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Guardar las reglas</translation>
    </message>
    <message>
        <source>evolved</source>
        <translation>evolucionadas</translation>
    </message>
    <message>
        <source>Train group</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Test group</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>Single best</source>
        <translation>Mejor método</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>S&amp;ave…</source>
        <translation>Guar&amp;dar…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Fitness, as the mean of the runs</source>
        <translation>Aptitud media de las ejecuciones</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversidad</translation>
    </message>
    <message>
        <source>On unseen data. %1</source>
        <translation>Con datos no vistos. %1</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>No vistas</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Con cargos</translation>
    </message>
    <message>
        <source>Score, as the mean of the runs</source>
        <translation>Puntuación media</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::QueueView</name>
    <message>
        <source>A random sample</source>
        <translation>Una muestra al azar</translation>
    </message>
    <message>
        <source>The least sure</source>
        <translation>Los menos seguros</translation>
    </message>
    <message>
        <source>A rare class</source>
        <translation>Una clase rara</translation>
    </message>
    <message>
        <source>Doubtful labels</source>
        <translation>Etiquetas dudosas</translation>
    </message>
    <message>
        <source>The class to look for</source>
        <translation>La clase que se busca</translation>
    </message>
    <message>
        <source>Ask &amp;about</source>
        <translation>&amp;Preguntar por</translation>
    </message>
    <message>
        <source>Give a label</source>
        <translation>Poner una etiqueta</translation>
    </message>
    <message>
        <source>The model doubts no other label.</source>
        <translation>El modelo no duda de ninguna otra etiqueta.</translation>
    </message>
    <message>
        <source>Every document has a label. To review them, ask about doubtful labels.</source>
        <translation>Todos los documentos tienen etiqueta. Para revisarlas, pregunte por las etiquetas dudosas.</translation>
    </message>
    <message>
        <source>Only skipped documents are left. Choose a queue to see them again.</source>
        <translation>Solo quedan documentos saltados. Elija una cola para verlos de nuevo.</translation>
    </message>
    <message>
        <source>Labelled as %1</source>
        <translation>Etiquetado como %1</translation>
    </message>
    <message>
        <source>A model that had not seen it says %1, with a confidence of %2.</source>
        <translation>Un modelo que no lo había visto dice %1, con una confianza de %2.</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>Sugerencia: %1</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::RaceView</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Rival</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>You, by hand</source>
        <translation>Usted, a mano</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::RankDiagram</name>
    <message>
        <source>Critical difference</source>
        <translation>Diferencia crítica</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Puesto medio</translation>
    </message>
    <message>
        <source>Ranks need two methods or more.</source>
        <translation>Los puestos necesitan dos o más métodos.</translation>
    </message>
    <message>
        <source>Mean rank (1 is best)</source>
        <translation>Puesto medio (1 es el mejor)</translation>
    </message>
    <message>
        <source>A bar joins methods whose mean ranks differ by less than %1 (Nemenyi&apos;s test at 5%, on %2 families or instances).</source>
        <translation>Una barra une los métodos cuyos rangos medios difieren en menos de %1 (prueba de Nemenyi al 5 %, con %2 familias o instancias).</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ReadingForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Names the columns</source>
        <translation>Nombra las columnas</translation>
    </message>
    <message>
        <source>Is a document</source>
        <translation>Es un documento</translation>
    </message>
    <message>
        <source>Labels from another file…</source>
        <translation>Etiquetas de otro archivo…</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Texto delimitado</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>ARFF</source>
        <translation>ARFF</translation>
    </message>
    <message>
        <source>fastText</source>
        <translation>fastText</translation>
    </message>
    <message>
        <source>Label, space, text</source>
        <translation>Etiqueta, espacio, texto</translation>
    </message>
    <message>
        <source>Choose one, or type any character.</source>
        <translation>Elija uno o escriba cualquier carácter.</translation>
    </message>
    <message>
        <source>For a file with one document on each line, and another with one label on each line.</source>
        <translation>Para un archivo con un documento por línea y otro con una etiqueta por línea.</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>&amp;Quotes</source>
        <translation>Co&amp;millas</translation>
    </message>
    <message>
        <source>&amp;First row</source>
        <translation>&amp;Primera fila</translation>
    </message>
    <message>
        <source>The file of labels</source>
        <translation>El archivo de etiquetas</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>Etiquetas: %1</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>Codificació&amp;n</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ReasonLabel</name>
    <message>
        <source>Explaining</source>
        <translation>Explicando</translation>
    </message>
    <message>
        <source>This was a close call, which no word decided.</source>
        <translation>Fue un caso muy ajustado, que no decidió ninguna palabra.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::RuleCard</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Evolution and Simplify leave a locked rule as it is.</source>
        <translation>La evolución y Simplificar dejan como está una regla bloqueada.</translation>
    </message>
    <message>
        <source>Move the rule up</source>
        <translation>Subir la regla</translation>
    </message>
    <message>
        <source>Move the rule down</source>
        <translation>Bajar la regla</translation>
    </message>
    <message>
        <source>Delete the rule</source>
        <translation>Eliminar la regla</translation>
    </message>
    <message>
        <source>+ and</source>
        <translation>+ and</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Añadir una condición</translation>
    </message>
    <message>
        <source>Delete a rule</source>
        <translation>Eliminar una regla</translation>
    </message>
    <message>
        <source>Lock or unlock a rule</source>
        <translation>Bloquear o desbloquear una regla</translation>
    </message>
    <message>
        <source>Change a method</source>
        <translation>Cambiar un método</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>⠿ Rule %1</source>
        <translation>⠿ Regla %1</translation>
    </message>
    <message>
        <source>Meta-feature</source>
        <translation>Metaatributo</translation>
    </message>
    <message>
        <source>Delete the condition</source>
        <translation>Eliminar la condición</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Move a threshold</source>
        <translation>Mover un umbral</translation>
    </message>
    <message>
        <source>Change a comparison</source>
        <translation>Cambiar una comparación</translation>
    </message>
    <message>
        <source>Change a meta-feature</source>
        <translation>Cambiar un metaatributo</translation>
    </message>
    <message>
        <source>Delete a condition</source>
        <translation>Eliminar una condición</translation>
    </message>
    <message>
        <source>Move a rule</source>
        <translation>Mover una regla</translation>
    </message>
    <message>
        <source>+ for</source>
        <translation>+ for</translation>
    </message>
    <message>
        <source>Run this solver for some seconds, and then another</source>
        <translation>Ejecutar este solucionador unos segundos y después otro</translation>
    </message>
    <message>
        <source>Change a schedule</source>
        <translation>Cambiar un plan</translation>
    </message>
    <message>
        <source>Delete the solver</source>
        <translation>Eliminar el solucionador</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::RuleDocument</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::RuleTextEdit</name>
    <message>
        <source>The rules as text</source>
        <translation>Las reglas como texto</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Edit rules as cards or as text. The first that holds decides, and every edit is scored at once.</source>
        <translation>Edite reglas como tarjetas o texto. Decide la primera que se cumple.</translation>
    </message>
    <message>
        <source>&amp;Evolve from these</source>
        <translation>&amp;Evolucionar estas</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, editada</translation>
    </message>
    <message>
        <source>Save your edits to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>New rules</source>
        <translation>Reglas nuevas</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Abrir reglas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplificar</translation>
    </message>
    <message>
        <source>Remove the rules and conditions that change no dataset&apos;s method.</source>
        <translation>Quita las reglas y condiciones que no cambian el método de ningún conjunto.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (editadas)</translation>
    </message>
    <message>
        <source>Edits that were never saved are back on the Rules page.</source>
        <translation>Los cambios que no se guardaron han vuelto a la página Reglas.</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Guardar las reglas</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Simplificando</translation>
    </message>
    <message>
        <source>Nothing can go: every rule and condition decides something on this table.</source>
        <translation>No sobra nada: cada regla y cada condición deciden algo en esta tabla.</translation>
    </message>
    <message>
        <source>as &amp;text</source>
        <translation>como &amp;texto</translation>
    </message>
    <message>
        <source>Use to t&amp;rain</source>
        <translation>Usar para ent&amp;renar</translation>
    </message>
    <message>
        <source>As code…</source>
        <translation>Código…</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>the name must end in .py, .h or .sql.</source>
        <translation>el nombre debe acabar en .py, .h o .sql.</translation>
    </message>
    <message>
        <source>Export the rules as code</source>
        <translation>Exportar las reglas como código</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ScoreViews</name>
    <message>
        <source>timed out</source>
        <translation>sin tiempo</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>It did not fit in the memory budget, which File &gt; Settings can raise.</source>
        <translation>No cupo en el límite de memoria, que puede subir en Archivo &gt; Ajustes.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Score against time</source>
        <translation>Puntuación frente a tiempo</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>It shows the best of each family. To compare others, select up to 15 rows on the first tab.</source>
        <translation>Muestra el mejor de cada familia. Para comparar otros, seleccione hasta 15 filas en la primera pestaña.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>The mean rank over dataset families. 1 is best.</source>
        <translation>El puesto medio sobre las familias de conjuntos. 1 es el mejor.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>To fit and predict. Methods that share a solve share its time.</source>
        <translation>Para ajustar y predecir. Los métodos que comparten un cálculo comparten su tiempo.</translation>
    </message>
    <message>
        <source>%1, %2 documents</source>
        <translation>%1, %2 documentos</translation>
    </message>
    <message>
        <source>Mean seconds</source>
        <translation>Segundos de media</translation>
    </message>
    <message>
        <source>Mean macro F1</source>
        <translation>F1 macro medio</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::SearchView</name>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Acceptance criterion</source>
        <translation>Criterio de aceptación</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Which heuristic is trusted</source>
        <translation>En cuál se confía</translation>
    </message>
    <message>
        <source>What is accepted</source>
        <translation>Qué se acepta</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Todos los pares</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Compare all</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Run every selector with every criterion, on the same 30 seeds and instances.</source>
        <translation>Ejecuta cada selector con cada criterio, con las mismas 30 semillas e instancias.</translation>
    </message>
    <message>
        <source>No search yet</source>
        <translation>Aún no hay búsqueda</translation>
    </message>
    <message>
        <source>A selector picks a heuristic that changes a whole solution, and a criterion accepts or rejects the change. They learn while they solve, with no rules.</source>
        <translation>Un selector elige una heurística que cambia una solución entera, y un criterio acepta o rechaza el cambio. Aprenden mientras resuelven, sin reglas.</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Comparing the pairs</source>
        <translation>Comparando los pares</translation>
    </message>
    <message>
        <source>Selector and criterion</source>
        <translation>Selector y criterio</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Share of recent picks</source>
        <translation>Fracción de elecciones recientes</translation>
    </message>
    <message>
        <source>Share of recent steps</source>
        <translation>Fracción de pasos recientes</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Iguala</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Empeora</translation>
    </message>
    <message>
        <source>%1: %2 at the start, with %3, and %4 at best so far.</source>
        <translation>%1: %2 al principio, con %3, y %4 como mejor hasta ahora.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::SettingsForm</name>
    <message>
        <source>Robust</source>
        <translation>Robusto</translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>Tesis</translation>
    </message>
    <message>
        <source>Also minimise ti&amp;me</source>
        <translation>Minimizar el tie&amp;mpo</translation>
    </message>
    <message>
        <source>Pr&amp;eset</source>
        <translation>&amp;Perfil</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Tasa de mutación</translation>
    </message>
    <message>
        <source>The chance that a child mutates</source>
        <translation>La probabilidad de que un hijo mute</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Condition price</source>
        <translation>Precio por condición</translation>
    </message>
    <message>
        <source>What a condition costs, as a share of the gap from the single best method to the oracle</source>
        <translation>Lo que cuesta una condición, como proporción de la brecha entre el mejor método único y el oráculo</translation>
    </message>
    <message>
        <source>Entry price</source>
        <translation>Precio de entrada</translation>
    </message>
    <message>
        <source>What having any rule besides “else” costs, as a share of the same gap</source>
        <translation>Lo que cuesta tener alguna regla además de «else», como proporción de la misma brecha</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Cautela</translation>
    </message>
    <message>
        <source>By how many standard errors a rule must beat the single best method to count in full</source>
        <translation>Por cuántos errores estándar debe superar una regla al mejor método único para contar del todo</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Open settings</source>
        <translation>Abrir ajustes</translation>
    </message>
    <message>
        <source>Save the settings</source>
        <translation>Guardar los ajustes</translation>
    </message>
    <message>
        <source>Evolution settings (*.json)</source>
        <translation>Ajustes de evolución (*.json)</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>ajustes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Time price</source>
        <translation>Precio del tiempo</translation>
    </message>
    <message>
        <source>What a score must gain to be worth twice the time. The table must have times.</source>
        <translation>Lo que debe ganar una puntuación para valer el doble de tiempo. La tabla debe tener tiempos.</translation>
    </message>
    <message>
        <source>Committee</source>
        <translation>Comité</translation>
    </message>
    <message>
        <source>Robust learns short rules that hold on new datasets. Thesis is the published algorithm. In a committee, many sets vote.</source>
        <translation>Robusto aprende reglas cortas que valen con conjuntos nuevos. Tesis es el algoritmo publicado. En un comité votan muchos conjuntos.</translation>
    </message>
    <message>
        <source>Most rules</source>
        <translation>Máx. reglas</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>Máx. condiciones</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Cocientes</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>How far each row&apos;s scores give way to those of rows like it</source>
        <translation>Cuánto ceden las puntuaciones de cada fila ante las de filas parecidas</translation>
    </message>
    <message>
        <source>The share of the training rows that each rule must claim</source>
        <translation>La parte de las filas de entrenamiento que cada regla debe abarcar</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::SharesView</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Comprobadas</translation>
    </message>
    <message>
        <source>Share in %</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, por %2</translation>
    </message>
    <message>
        <source>Documents: %L1. Before the audit, people had labelled %L2. Text rules then labelled %L3, and the model %4 the rest.</source>
        <translation>Documentos: %L1. Antes de la auditoría, las personas habían etiquetado %L2. Las reglas de texto etiquetaron luego %L3, y el modelo %4, el resto.</translation>
    </message>
    <message>
        <source>The checks were a simple random sample of what the rules and the model had labelled, and were made without seeing those answers. Each share is corrected by the errors that they found. An interval holds the true share 19 times in 20, if the checks themselves are right.</source>
        <translation>Las comprobaciones fueron una muestra aleatoria simple de lo que etiquetaron las reglas y el modelo, y se hicieron sin ver esas respuestas. Cada proporción se corrige con los errores que encontraron. Un intervalo contiene la proporción real 19 de cada 20 veces, si las comprobaciones son correctas.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Proporciones</translation>
    </message>
    <message>
        <source>Save a &amp;report…</source>
        <translation>Guardar un in&amp;forme…</translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation>Aún no hay comprobaciones</translation>
    </message>
    <message>
        <source>Counting a model&apos;s labels gives wrong shares, because its errors do not cancel. Check a sample on the Audit tab to get the true ones.</source>
        <translation>Contar las etiquetas de un modelo da proporciones erróneas, porque sus errores no se compensan. Compruebe una muestra en la pestaña Auditoría para obtener las reales.</translation>
    </message>
    <message>
        <source>&amp;Wanted precision</source>
        <translation>&amp;Precisión deseada</translation>
    </message>
    <message>
        <source>Shares &amp;by</source>
        <translation>P&amp;roporciones por</translation>
    </message>
    <message>
        <source>Class alone</source>
        <translation>Solo la clase</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Auditoría de %1</translation>
    </message>
    <message>
        <source>Text rules</source>
        <translation>Reglas de texto</translation>
    </message>
    <message>
        <source>%1-audit</source>
        <translation>%1-auditoría</translation>
    </message>
    <message>
        <source>Share, %</source>
        <translation>Proporción, %</translation>
    </message>
    <message>
        <source>Corrected for the model&apos;s errors</source>
        <translation>Corregida según los errores del modelo</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>The start of its 95% interval</source>
        <translation>El inicio de su intervalo del 95 %</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>The end of its 95% interval</source>
        <translation>El final de su intervalo del 95 %</translation>
    </message>
    <message>
        <source>As labelled</source>
        <translation>Según etiquetas</translation>
    </message>
    <message>
        <source>What counting the labels gave before the audit</source>
        <translation>Lo que daba contar las etiquetas antes de la auditoría</translation>
    </message>
    <message>
        <source>%1 (95% interval)</source>
        <translation>%1 (intervalo del 95 %)</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::SolvePage</name>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Watch rules pick a heuristic at every step, and race them against any single one.</source>
        <translation>Vea cómo las reglas eligen una heurística en cada paso, y enfréntelas a cualquiera.</translation>
    </message>
    <message>
        <source>All instances</source>
        <translation>Todas las instancias</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Online selection</source>
        <translation>Selección en línea</translation>
    </message>
    <message>
        <source>&amp;Evolve rules</source>
        <translation>&amp;Evolucionar</translation>
    </message>
    <message>
        <source>Breed rules for these instances, from yours and random ones.</source>
        <translation>Evolucione reglas para estas instancias, a partir de las suyas y de otras al azar.</translation>
    </message>
    <message>
        <source>&amp;Instance</source>
        <translation>I&amp;nstancia</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Abrir reglas</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Guardar las reglas</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mías</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>Replace the rules</source>
        <translation>Sustituir las reglas</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
    <message>
        <source>steps: %L1</source>
        <translation>pasos: %L1</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instancia</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Cota</translation>
    </message>
    <message>
        <source>Mean of all</source>
        <translation>Media de todas</translation>
    </message>
    <message>
        <source>Rules, %</source>
        <translation>Reglas, %</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::Stage</name>
    <message>
        <source>Weight, to %1. Room: %2</source>
        <translation>Peso, hasta %1. Espacio: %2</translation>
    </message>
    <message>
        <source>Value, to %1</source>
        <translation>Valor, hasta %1</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heurística</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::StandingsView</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Single best</source>
        <translation>Mejor método</translation>
    </message>
    <message>
        <source>Always the one method that is best on the training rows</source>
        <translation>Siempre el método que es mejor en las filas de entrenamiento</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>The best method for each dataset, known in hindsight</source>
        <translation>El mejor método para cada conjunto, sabido a posteriori</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Menos es mejor.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Más es mejor.</translation>
    </message>
    <message>
        <source>Gap closed, %</source>
        <translation>Brecha cerrada, %</translation>
    </message>
    <message>
        <source>How much of the way from the single best method to the oracle</source>
        <translation>Qué parte del camino entre el mejor método único y el oráculo</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltas</translation>
    </message>
    <message>
        <source>Instances that are solved within the cutoff</source>
        <translation>Instancias resueltas dentro del límite de tiempo</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::StatisticsView</name>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>%1, the highest %2</source>
        <translation>%1, los %2 más altos</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>Aún no hay nada que mostrar.</translation>
    </message>
    <message>
        <source>Analysing the runs</source>
        <translation>Analizando las ejecuciones</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>&amp;Contenido</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::StudyForm</name>
    <message>
        <source>Search EHHR&apos;s full &amp;grids</source>
        <translation>Buscar en las &amp;rejillas de EHHR</translation>
    </message>
    <message>
        <source>The thesis&apos;s protocol: rules are evolved on one half of each dataset and tested on the other.</source>
        <translation>El protocolo de la tesis: las reglas evolucionan con una mitad de cada conjunto y se prueban con la otra.</translation>
    </message>
    <message>
        <source>EHHR&apos;s methods choose their settings on a validation part. It takes 20 times as long.</source>
        <translation>Los métodos de EHHR eligen sus ajustes con una parte de validación. Tarda 20 veces más.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>A stratified sample of at most this many documents, from each dataset or half.</source>
        <translation>Una muestra estratificada de estos documentos como máximo, de cada conjunto o mitad.</translation>
    </message>
    <message>
        <source>Scores are averaged over this many 80/20 splits.</source>
        <translation>Las puntuaciones se promedian sobre este número de particiones 80/20.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A method that takes longer on one split times out, and the others go on.</source>
        <translation>El método que tarde más en una partición se interrumpe, y los demás siguen.</translation>
    </message>
    <message>
        <source>D&amp;ocuments</source>
        <translation>&amp;Documentos</translation>
    </message>
    <message>
        <source>Sp&amp;lits</source>
        <translation>Part&amp;iciones</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>&amp;Tiempo límite</translation>
    </message>
    <message>
        <source>&amp;Datasets</source>
        <translation>&amp;Conjuntos</translation>
    </message>
    <message>
        <source>&amp;Methods</source>
        <translation>&amp;Métodos</translation>
    </message>
    <message>
        <source>Estimating the time</source>
        <translation>Estimando el tiempo</translation>
    </message>
    <message>
        <source>All of it takes about %1.</source>
        <translation>Todo ello tarda cerca de %1.</translation>
    </message>
    <message>
        <source>Tick at least one dataset and one method.</source>
        <translation>Marque al menos un conjunto y un método.</translation>
    </message>
    <message>
        <source>The methods that need an encoder are left out. You can get one under File &gt; Encoders.</source>
        <translation>Se excluyen los métodos que necesitan un codificador. Puede obtener uno en Archivo &gt; Codificadores.</translation>
    </message>
    <message>
        <source>Cut into train and test h&amp;alves</source>
        <translation>&amp;Partir en dos mitades</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::TablePicker</name>
    <message>
        <source>&amp;Open a results table…</source>
        <translation>&amp;Abrir una tabla de resultados…</translation>
    </message>
    <message>
        <source>Open a results table</source>
        <translation>Abrir una tabla de resultados</translation>
    </message>
    <message>
        <source>Open an &amp;ASlib scenario…</source>
        <translation>Abrir un &amp;escenario de ASlib…</translation>
    </message>
    <message>
        <source>Open an ASlib scenario</source>
        <translation>Abrir un escenario de ASlib</translation>
    </message>
    <message>
        <source>&amp;Join your own columns…</source>
        <translation>&amp;Unir sus propias columnas…</translation>
    </message>
    <message>
        <source>Join feature_ and score_ columns</source>
        <translation>Unir columnas feature_ y score_</translation>
    </message>
    <message>
        <source>Edit the &amp;families…</source>
        <translation>Editar las &amp;familias…</translation>
    </message>
    <message>
        <source>&amp;Save the table as…</source>
        <translation>&amp;Guardar la tabla como…</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>Rows: %L1. Meta-features: %L2. Methods: %L3.</source>
        <translation>Filas: %L1. Metaatributos: %L2. Métodos: %L3.</translation>
    </message>
    <message>
        <source>Joining the columns</source>
        <translation>Uniendo las columnas</translation>
    </message>
    <message>
        <source>The columns are joined.</source>
        <translation>Las columnas están unidas.</translation>
    </message>
    <message>
        <source>Changing the families</source>
        <translation>Cambiando las familias</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>Give datasets from one source the same family. Validation leaves a family out whole.</source>
        <translation>Dé la misma familia a los conjuntos de un mismo origen. La validación excluye cada familia entera.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Features &amp;take time</source>
        <translation>Las características &amp;tardan</translation>
    </message>
    <message>
        <source>Changing the table</source>
        <translation>Cambiando la tabla</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::TableView</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Puesta por</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Given by anyone</source>
        <translation>De cualquiera</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>The column to search</source>
        <translation>La columna en que buscar</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Confidence ≤ </source>
        <translation>Confianza ≤ </translation>
    </message>
    <message>
        <source>No document passes these filters.</source>
        <translation>Ningún documento pasa estos filtros.</translation>
    </message>
    <message>
        <source>Accept the suggestions (Enter)</source>
        <translation>Aceptar las sugerencias (Intro)</translation>
    </message>
    <message>
        <source>Clear the labels (Del)</source>
        <translation>Quitar las etiquetas (Supr)</translation>
    </message>
    <message>
        <source>Clear labels</source>
        <translation>Quitar etiquetas</translation>
    </message>
    <message>
        <source>Give a label</source>
        <translation>Poner una etiqueta</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>Cualquier clase</translation>
    </message>
    <message>
        <source>Rows: %L1. Select some, and press the key of a class.</source>
        <translation>Filas: %L1. Seleccione algunas y pulse la tecla de una clase.</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>Aceptar sugerencias</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::TextRulesView</name>
    <message>
        <source>Add a &amp;rule…</source>
        <translation>Añadir una &amp;regla…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>The rules as cards</source>
        <translation>Las reglas como tarjetas</translation>
    </message>
    <message>
        <source>Text rules label a document ahead of the model, and are saved in every model of this dataset.</source>
        <translation>Las reglas de texto etiquetan un documento antes que el modelo, y se guardan en cada modelo de este conjunto de datos.</translation>
    </message>
    <message>
        <source>Open text rules</source>
        <translation>Abrir reglas de texto</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Guardar las reglas</translation>
    </message>
    <message>
        <source>Line %1: %2 Until it is mended, the earlier rules hold.</source>
        <translation>Línea %1: %2 Hasta que se corrija, valen las reglas anteriores.</translation>
    </message>
    <message>
        <source>Edit text rules</source>
        <translation>Editar las reglas de texto</translation>
    </message>
    <message>
        <source>Cards show the first %1 rules. The text has them all.</source>
        <translation>Las tarjetas muestran las primeras %1 reglas. El texto las tiene todas.</translation>
    </message>
    <message>
        <source>Move the rule up</source>
        <translation>Subir la regla</translation>
    </message>
    <message>
        <source>Delete the rule</source>
        <translation>Eliminar la regla</translation>
    </message>
    <message>
        <source>It was written in view of the labels, so only an audit scores it fairly.</source>
        <translation>Se escribió con las etiquetas a la vista, así que solo una auditoría la puntúa con justicia.</translation>
    </message>
    <message>
        <source>Rules are suggested here when several of the model&apos;s mistakes share a word.</source>
        <translation>Aquí se sugieren reglas cuando varios errores del modelo comparten una palabra.</translation>
    </message>
    <message>
        <source>Suggested by the model&apos;s mistakes</source>
        <translation>Sugeridas por los errores del modelo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>It mends %L1 and breaks %L2.</source>
        <translation>Corrige %L1 y estropea %L2.</translation>
    </message>
    <message>
        <source>A rule gives a class. Add one first.</source>
        <translation>Una regla da una clase. Añada antes una.</translation>
    </message>
    <message>
        <source>Add a text rule</source>
        <translation>Añadir una regla de texto</translation>
    </message>
    <message>
        <source>&amp;If</source>
        <translation>&amp;Si</translation>
    </message>
    <message>
        <source>&amp;contains</source>
        <translation>&amp;contiene</translation>
    </message>
    <message>
        <source>Words or phrases, with commas between them</source>
        <translation>Palabras o frases, separadas por comas</translation>
    </message>
    <message>
        <source>&amp;then</source>
        <translation>&amp;entonces</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::ThresholdSlider</name>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The table&apos;s values of this meta-feature. Drag the threshold, or move it with the arrow keys.</source>
        <translation>Los valores de este metaatributo en la tabla. Arrastre el umbral o muévalo con las flechas.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Entren.</translation>
    </message>
    <message>
        <source>See which method the rules pick and why, train it, and label new documents.</source>
        <translation>Vea qué método eligen las reglas y por qué, entrénelo y etiquete documentos nuevos.</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>Rein&amp;tentar</translation>
    </message>
    <message>
        <source>Save a re&amp;port…</source>
        <translation>Guardar un in&amp;forme…</translation>
    </message>
    <message>
        <source>E&amp;dit</source>
        <translation>E&amp;ditar</translation>
    </message>
    <message>
        <source>Op&amp;en…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>&amp;Open a saved model…</source>
        <translation>Abrir &amp;un modelo guardado…</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>No model of this dataset yet</source>
        <translation>Aún no hay un modelo de estos datos</translation>
    </message>
    <message>
        <source>Press Train. The model is scored on documents that it has not seen, and fitted on the whole dataset.</source>
        <translation>Pulse Entrenar. El modelo se puntúa en documentos que no ha visto, y se ajusta con todo el conjunto de datos.</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>Models (*.rwmodel)</source>
        <translation>Modelos (*.rwmodel)</translation>
    </message>
    <message>
        <source>No dataset</source>
        <translation>No hay conjunto de datos</translation>
    </message>
    <message>
        <source>Import a file on the Datasets page first.</source>
        <translation>Importe antes un archivo en la página Conjuntos.</translation>
    </message>
    <message>
        <source>Measuring the dataset…</source>
        <translation>Midiendo el conjunto…</translation>
    </message>
    <message>
        <source>Recommending</source>
        <translation>Recomendando</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>No recommendation</source>
        <translation>Sin recomendación</translation>
    </message>
    <message>
        <source>You chose this method.</source>
        <translation>Usted eligió este método.</translation>
    </message>
    <message>
        <source>It will race against %L1 others.</source>
        <translation>Competirá con otros %L1.</translation>
    </message>
    <message>
        <source>Training takes about %1.</source>
        <translation>El entrenamiento tarda alrededor de %1.</translation>
    </message>
    <message>
        <source>Saving in the workspace</source>
        <translation>Guardando en el espacio de trabajo</translation>
    </message>
    <message>
        <source>The model of “%1” is ready. Choose that dataset to see it.</source>
        <translation>El modelo de «%1» está listo. Elija ese conjunto de datos para verlo.</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>Entrenando %1</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>Abriendo el modelo</translation>
    </message>
    <message>
        <source>Adding the dataset to the table</source>
        <translation>Añadiendo el conjunto de datos a la tabla</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Abrir reglas</translation>
    </message>
    <message>
        <source>&amp;Get the encoder %1</source>
        <translation>&amp;Obtener el codificador %1</translation>
    </message>
    <message>
        <source>It is downloaded once from huggingface.co. Your texts stay on this computer.</source>
        <translation>Se descarga una vez de huggingface.co. Sus textos se quedan en este equipo.</translation>
    </message>
    <message>
        <source>Getting the encoder</source>
        <translation>Obteniendo el codificador</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 está instalado.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::TrainingForm</name>
    <message>
        <source>As the rules advise</source>
        <translation>Según las reglas</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>A fondo</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Opt&amp;ions…</source>
        <translation>Opc&amp;iones…</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Método</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <source>Training options</source>
        <translation>Opciones de entrenamiento</translation>
    </message>
    <message>
        <source>&amp;Optimise</source>
        <translation>&amp;Optimizar</translation>
    </message>
    <message>
        <source>Macro F1: each class counts the same</source>
        <translation>F1 macro: cada clase cuenta igual</translation>
    </message>
    <message>
        <source>Accuracy: each document counts the same</source>
        <translation>Exactitud: cada documento cuenta igual</translation>
    </message>
    <message>
        <source>&amp;Score on</source>
        <translation>&amp;Puntuar con</translation>
    </message>
    <message>
        <source>The newest fifth, at the end of the file</source>
        <translation>El quinto más reciente, al final del archivo</translation>
    </message>
    <message>
        <source>The newest fifth, at the start of the file</source>
        <translation>El quinto más reciente, al principio del archivo</translation>
    </message>
    <message>
        <source>Random rows flatter a model if the topics change over time.</source>
        <translation>Las filas al azar favorecen al modelo si los temas cambian con el tiempo.</translation>
    </message>
    <message>
        <source>&amp;Time budget</source>
        <translation>Límite de &amp;tiempo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Without one, a plan stays within about three minutes, or an hour if it is thorough.</source>
        <translation>Sin él, un plan no pasa de unos tres minutos, o de una hora si es a fondo.</translation>
    </message>
    <message>
        <source>Quick has shipped rules that spare more time. Thorough races every method against the rules&apos; pick. Cancel keeps the best model so far.</source>
        <translation>Rápido tiene reglas incluidas que ahorran más tiempo. A fondo hace competir cada método con la elección de las reglas. Cancelar conserva el mejor modelo hasta el momento.</translation>
    </message>
    <message>
        <source>A random fifth, or all rows in turn if few</source>
        <translation>Una quinta parte al azar, o todas las filas por turnos si son pocas</translation>
    </message>
    <message>
        <source>Also &amp;read</source>
        <translation>&amp;Leer también</translation>
    </message>
    <message>
        <source>Ticked columns are read apart from the text. Every file that the model labels must then have them.</source>
        <translation>Las columnas marcadas se leen aparte del texto. Todo archivo que el modelo etiquete deberá tenerlas.</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::UnseenView</name>
    <message>
        <source>Unseen families</source>
        <translation>Familias no vistas</translation>
    </message>
    <message>
        <source>Each unseen family</source>
        <translation>Cada familia no vista</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Comprobar ahora</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin comprobar</translation>
    </message>
    <message>
        <source>When an evolution ends, it is repeated with families of datasets left out, and scored on those. That tells how its rules would do on a new dataset.</source>
        <translation>Al terminar una evolución, se repite excluyendo familias de conjuntos y se puntúa con ellas. Así se sabe cómo rendirían sus reglas con un conjunto nuevo.</translation>
    </message>
    <message>
        <source>Train group</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>No vistas</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pliegue</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Single best</source>
        <translation>Mejor método</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>Score of the single best method</source>
        <translation>Puntuación del mejor método único</translation>
    </message>
    <message>
        <source>Add &amp;baselines</source>
        <translation>Aña&amp;dir referencias</translation>
    </message>
    <message>
        <source>Score one schedule, nearest neighbours and random forests in the same folds.</source>
        <translation>Puntúa un plan fijo, vecinos más cercanos y bosques aleatorios con los mismos pliegues.</translation>
    </message>
    <message>
        <source>Scoring the baselines</source>
        <translation>Puntuando las referencias</translation>
    </message>
    <message>
        <source>Each unseen instance</source>
        <translation>Cada instancia no vista</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instancia</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Test group</source>
        <translation>Grupo de prueba</translation>
    </message>
</context>
<context>
    <name>rulewright::gui::WorkspaceMenu</name>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation>Espacios de trabajo &amp;recientes</translation>
    </message>
    <message>
        <source>Workspaces (*.rulewright)</source>
        <translation>Espacios de trabajo (*.rulewright)</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>&amp;Nuevo espacio de trabajo…</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Nuevo espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation>&amp;Abrir un espacio de trabajo…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Abrir un espacio de trabajo</translation>
    </message>
    <message>
        <source>Save the workspace &amp;as…</source>
        <translation>&amp;Guardar el espacio de trabajo como…</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>Guardar el espacio de trabajo</translation>
    </message>
    <message>
        <source>This window&apos;s work is not kept until you choose “Save the workspace as” in the File menu.</source>
        <translation>El trabajo de esta ventana no se conserva hasta que elija «Guardar el espacio de trabajo como» en el menú Archivo.</translation>
    </message>
    <message>
        <source>Opening the workspace</source>
        <translation>Abriendo el espacio de trabajo</translation>
    </message>
    <message>
        <source>Making the samples</source>
        <translation>Creando las muestras</translation>
    </message>
    <message>
        <source>Saving the workspace</source>
        <translation>Guardando el espacio de trabajo</translation>
    </message>
</context>
</TS>
