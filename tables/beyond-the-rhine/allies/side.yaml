source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

name: Allied
aliases: [Allies]
steps: [american-supply, commonwealth-supply, american-repls, commonwealth-repls]

facts:
  - { id: antwerpen, name: One Antwerpen port, hint: Held and repaired. }
  - { id: antwerpen-both, name: Both Antwerpen ports, hint: Held and repaired. }
  - { id: rotterdam, name: Rotterdam port, hint: Held and repaired. }
  - { id: amsterdam, name: Amsterdam port, hint: Held and repaired. }
  - { id: north-flank, name: Collapse of the North Flank, hint: Rule 4.3c. It lowers Commonwealth supply. }
  - { id: alpine-redoubt, name: Alpine Redoubt, hint: Rule 4.4c. It lowers American supply. }
