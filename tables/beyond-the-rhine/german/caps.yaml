source: One fan transcription (cashzero/ocsEngine)
confidence: single-source

title: German rail and sea caps
columns:    [Sep 44,     Oct 44+]
from:       [1944-09-05, 1944-10-01]
rows:
  map:      [10,         10]
  shipping: [0,          1]
notes:
  - These are for the campaigns. Any other scenario has its own.
  - Events can lower the rail cap.
