source: One fan transcription (VANs135/OCS_EASTERN), in our words
confidence: single-source

title: Some special rules
corner: Rule
columns: [In short]
rows:
  1.1c Sea cap: [There is none for either side.]
  3.3, 3.4 Fronts: ['An offensive lasts 3 to 9 turns, and regrouping 3 or more. Two Fronts at most are on the offensive. A used barrage marker is back after 9 turns.']
