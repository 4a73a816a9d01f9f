source: The Soviet repls and order of arrival, matched to counter types by name (model-made)
confidence: single-source

release: emergency

# The aircraft that each column of the repl table restores. A Guards aircraft takes no repl (GBII 3.3e).
air:
  fighter:  [Yak.1, Yak.1 MMD, Yak.7b, Yak.7b MMD, Yak.9, Yak.9 MMD, LaGG.3, LaGG.3 MMD, La.5, La.5 MMD, MiG.3, MiG.3 MMD,
             P.39, P.40, P.40 MMD, Hurri.IIc, Hurri.IIc MMD]
  otherAir: [A.20, B.25, IL.2, IL.4, Li.2, MiG.1, Pe.2, Po.2, Spit.V]

# The ground counters that a column brings back from the dead pile, whatever they cost in Eq.
ground:
  artillery: [Arty Bde, Katy Bde]
