<#--
  The index of the notices. A library under a licence that is the same for all needs no entry here. Any other stops the
  build until `own` says where its copyright and terms are: in `licences`, or in its own jar.
-->
<#assign common = ["Apache-2.0", "EPL-1.0", "EPL-2.0"]>
<#assign own = {
  "antlr4-runtime": ["licences/ANTLR.txt"],
  "asm": ["licences/ASM.txt"],
  "fastcsv": ["libraries/fastcsv-jar/META-INF/LICENSE"],
  "jline": ["licences/JLine.txt", "licences/Apache-2.0.txt"],
  "z3-turnkey": ["licences/Z3.txt"]
}>
Third-party notices

grundy.jar holds the libraries below. Each entry names the files that hold its terms. The folder `libraries` holds the
licences and notices that came in the libraries' own jars, which also cover the code that they took from others.

No library's code has been changed. The source of each, including those under the Eclipse Public License, is at its home
page, and in Maven's repository under the coordinates given here, with the classifier `sources`.

This product includes software developed by the Apache Software Foundation (http://www.apache.org/).

Z3's build for Windows includes Microsoft's Visual C++ runtime, vcruntime140.dll and vcruntime140_1.dll. Those files are
copyright Microsoft Corporation, and are under Microsoft's terms for redistributable code, not under Z3's licence.
<#list dependencyMap as entry>
  <#assign library = entry.getKey()>

${library.name}
  Library: ${library.groupId}:${library.artifactId}:${library.version}
  <#if library.url??>
  Home: ${library.url}
  </#if>
  <#list entry.getValue() as licence>
  Licence: ${licence}
    <#if common?seq_contains(licence)>
  Terms: licences/${licence}.txt
    <#elseif !own[library.artifactId]??>
      <#stop "src/main/notices/README.ftl does not say where the terms of ${library.artifactId} (${licence}) are">
    </#if>
  </#list>
  <#list own[library.artifactId]![] as file>
  Terms: ${file}
  </#list>
</#list>
