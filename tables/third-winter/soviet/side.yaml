source: One fan transcription (jcapuano328/ocs.react)
confidence: single-source

name: Soviet
aliases: [Soviets, Russian]
steps: [supply, repls, special-repls]
