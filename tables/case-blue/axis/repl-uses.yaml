source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), German Repls and the order of arrival, matched to counter types by name (model-made)
confidence: single-source

# The column of the repl table that releases counters from the Emergency pool.
release: emergency

# Only this nation's aircraft take air repls, and only its divisions are reorganised.
nation: german

# The aircraft that each column of the repl table restores (readings 18 and 19). The He.111z is left out on
# purpose. The He.111zbV is another aircraft.
air:
  fighter:  [Bf.109e, Bf.109e7, Bf.109f, Bf.109g, Fw.190a, Fw.190a5]
  otherAir: [Ju.87b, Ju.87d, Ju.87R, Ju.88, He.111, He.111zbV, He.111zbV w/Glider]

# The Aufk Bn reorganisation (reading 62) takes these types from divisions that have one of these words in their name.
reorganisation:
  takes: [Aufk Bn, Pz Recon Bn]
  divisions: [Pz, Mtr, Mtrd]
