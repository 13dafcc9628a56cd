<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rulewright-workspace">
    <comment>Rulewright workspace</comment>
    <comment xml:lang="es">Espacio de trabajo de Rulewright</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.rulewright.Rulewright"/>
    <glob pattern="*.rulewright"/>
  </mime-type>
  <mime-type type="application/x-rulewright-model">
    <comment>Rulewright model</comment>
    <comment xml:lang="es">Modelo de Rulewright</comment>
    <icon name="org.rulewright.Rulewright"/>
    <magic><match type="string" offset="0" value="RWMODEL\n"/></magic>
    <glob pattern="*.rwmodel"/>
  </mime-type>
  <mime-type type="text/x-rulewright-rules">
    <comment>Rulewright rules</comment>
    <comment xml:lang="es">Reglas de Rulewright</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.rulewright.Rulewright"/>
    <!-- Other programs have this ending too. -->
    <glob pattern="*.rules" weight="30"/>
  </mime-type>
</mime-info>
