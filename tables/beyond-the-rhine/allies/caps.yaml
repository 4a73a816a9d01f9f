source: One fan transcription (cashzero/ocsEngine)
confidence: single-source

title: Allied rail and sea caps
columns:    [Sep 44,     Oct 44,     Nov 44,     Dec 44,     Jan 45+]
from:       [1944-09-05, 1944-10-01, 1944-11-01, 1944-12-01, 1945-01-01]
rows:
  map:      [0,          2,          4,          6,          10]
  shipping: [1,          2,          4,          5,          6]
notes:
  - These are for the campaigns. Any other scenario has its own.
