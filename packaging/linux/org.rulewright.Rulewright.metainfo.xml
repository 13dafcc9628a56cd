<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rulewright.Rulewright</id>
  <name>Rulewright</name>
  <summary>Pick, explain and train a classifier for labelled text</summary>
  <summary xml:lang="es">Elija, explique y entrene un clasificador para texto etiquetado</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Drop in a spreadsheet of labelled text, learn which method fits and why, check its mistakes, and label the next
      file. Methods are picked by if-then rules, which you can read, edit and evolve. Your text stays on your machine.
    </p>
    <p xml:lang="es">
      Suelte una hoja de texto etiquetado, vea qué método le conviene y por qué, revise sus errores y etiquete el
      siguiente archivo. Los métodos se eligen con reglas que puede leer, editar y evolucionar. Su texto no sale de su equipo.
    </p>
  </description>
  <launchable type="desktop-id">org.rulewright.Rulewright.desktop</launchable>
  <provides>
    <binary>rulewright</binary>
    <mediatype>application/x-rulewright-workspace</mediatype>
    <mediatype>application/x-rulewright-model</mediatype>
    <mediatype>text/x-rulewright-rules</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-04"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
