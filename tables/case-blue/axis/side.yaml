source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), month headings of the order of arrival
confidence: printed

name: Axis
aliases: [German, Germans]
steps: [supply, repls]

# The historical Schwerpunkt, from each month on.
focus:
  name: Schwerpunkt
  from: { 1941-10: gbii, 1942-06: eatg }
  note: The historical one is mandatory, except in the linked game (GBII 1.5a).

# What the player tells the app. The other tables refer to these by id.
facts:
  - { id: maikop, name: Maikop oil fields, hint: Switch it on once the game's rules give you the bonus. }
  - { id: grozny, name: Grozny oil fields, hint: Switch it on once the game's rules give you the bonus. }
  - { id: sevastopol, name: Sevastopol held, hint: Opens Black Sea shipping. }
  - { id: kerch, name: Kerch Strait held, hint: Both sides. With Sevastopol it opens the Sea of Azov. }
