name: Darkness Descends puts two counters on every creature on both sides
why: "704.5q. Opposite counters cancel."
setup:
  A: { battlefield: [Hill Giant, Grizzly Bears, 4 Swamp], hand: [Darkness Descends] }
  B: { battlefield: [{ card: Craw Wurm, counters: { "+1/+1": 1 } }, Savannah Lions, Jace Beleren] }
steps:
  - cast: Darkness Descends
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } }, B: { graveyard: { Savannah Lions: 1 } } }
  - expect: { cards: { Hill Giant: { pt: 1/1 }, Craw Wurm: { pt: 5/3, counters: { "-1/-1": 1, "+1/+1": 0 } } } }
  - expect: { cards: { Jace Beleren: { counters: { "-1/-1": 0, loyalty: 3 } } } }
