name: "Wanderbrine Preacher gains life however it becomes tapped, but not when already tapped"
why: "603.2e."
setup:
  A: { battlefield: [Wanderbrine Preacher, Grizzly Bears, 3 Wastes], hand: [Appeal to Eirdu] }
  B: { battlefield: [3 Island], hand: [Glamermite] }
steps:
  - fork: Another creature taps
    do:
      - attack: [Grizzly Bears]
      - expect: { stack: 0 }
  - fork: Convoke
    do:
      - { cast: Appeal to Eirdu, targets: [Grizzly Bears], pay: [Wanderbrine Preacher, Wastes, Wastes, Wastes] }
      - expect: { stack: [Wanderbrine Preacher, Appeal to Eirdu] }
      - resolve: all
      - expect: { A: { life: 22 } }
  - fork: Tapped by the opponent
    do:
      - { by: B, cast: Glamermite, answers: [{ modes: [1] }, Wanderbrine Preacher] }
      - resolve: all
      - expect: { A: { life: 22 }, B: { life: 20 } }
  - attack: [Wanderbrine Preacher]
  - resolve: all
  - expect: { A: { life: 22 } }
  - { by: B, cast: Glamermite, answers: [{ modes: [1] }, Wanderbrine Preacher] }
  - resolve: all
  - expect: { A: { life: 22 } }
