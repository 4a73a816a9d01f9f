source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

name: German
aliases: [Germans, Axis]
steps: [supply, repls]

facts:
  - { id: ruhr, name: Ruhr lost, hint: All of it is captured or out of trace. }
  - { id: saar, name: Saar lost, hint: All of it is captured or out of trace. }
  - { id: broadfront, name: Broadfront lifted for now, hint: The Allied restriction. It lowers supply. }
  - { id: broadfront-ended, name: Broadfront lifted for good, hint: Rule 3.10a. It lowers supply and repls. }
  - { id: clarion, name: Clarion, hint: That event has happened. The base supply status is then 6. }
