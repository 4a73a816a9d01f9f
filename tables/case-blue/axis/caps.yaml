source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), German Rail and Sea Caps
confidence: printed

title: German rail and sea caps

# A row for each map set's rail cap, one for the Schwerpunkt's bonus, and one for the sea cap.
columns:    [Oct-Nov 41, Dec 41-Jan 42, Feb-Mar 42, Apr 42+]
from:       [1941-10,    1941-12,       1942-02,    1942-04]
rows:
  gbii:     [4,          0,             4,          5]
  eatg:     [2,          0,             2,          4]
  cb:       [0,          0,             1,          2]
  focus:    [5,          3,             3,          4]
  shipping: [1,          1,             1,          1]

notes:
  - The Schwerpunkt bonus goes to its own map set alone. A partial set takes its cap from the scenario.
readings: [28]
seaReadings: [29]

# The seas share the one shipping cap. Each is open when all its facts hold.
seas:
  - { name: Black Sea, needs: [sevastopol] }
  - { name: Sea of Azov, needs: [sevastopol, kerch] }
