name: Bitterbloom Bearer flashes in and trades life for a Faerie in its controller's upkeep only
setup:
  turn: 2
  active: B
  step: end
  A: { battlefield: [2 Swamp], hand: [Bitterbloom Bearer] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - { by: A, cast: Bitterbloom Bearer }
  - resolve: all
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: [Bitterbloom Bearer] }
  - resolve: all
  - expect: { A: { life: 19 }, cards: { Faerie Token: { controller: A, pt: 1/1, has: [flying], is: [blue, black, Faerie] } } }
  - attack: [Bitterbloom Bearer]
  - illegal: { block: { Grizzly Bears: Bitterbloom Bearer } }
  - goto: { turn: 4, step: main1 }
  - expect: { A: { life: 19, battlefield: { Faerie Token: 1 } }, B: { life: 19, battlefield: { Faerie Token: 0 } } }
