# The expected results are model-labelled.
name: A fort that the Russians leave fights alone
rules: paths-of-glory
cites: [P27, F4]
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  cp: { war_status: 4, mo: ah }
  ap: { hand: [ap04] }
  spaces:
    cracow: { units: [ah1] }
    ivangorod: { units: [ah4], control: cp, fort: destroyed }
    warsaw: { units: [ru2] }
steps:
  - cp: |
      play none
      attack warsaw from ivangorod
    ap: |
      evade
      use 4
      retreat to lomza
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: none }
    ap: { hand: [ap04] }
    spaces:
      lomza: { units: [ru2] }
  rolls: { fire: 2 }
---
name: Other nations stay and fight
rules: paths-of-glory
cites: [P27]
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2, sbc] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
    ap: |
      evade at plock
      retreat to warsaw
dice:
  - { always: 1 }
expect:
  position:
    ap: { eliminated: [sbc] }
    spaces:
      warsaw: { units: [ru2] }
---
name: After an evasion the advance ends in the defending space, and no card is used
rules: paths-of-glory
cites: [P27, V3]
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  cp: { hand: [cp03] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
      use 3
      advance to farthest
    ap: |
      evade
      retreat to lomza
expect:
  position:
    cp: { hand: [cp03] }
    spaces:
      plock: { units: [ge8] }
---
name: An order for the space overrides a general one
rules: paths-of-glory
cites: [P27, Q1]
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
    ap: |
      evade none at plock
      evade
dice:
  - { always: 1 }
expect:
  rolls: { fire: 2 }
---
name: In a later turn nobody evades
rules: paths-of-glory
cites: [P27]
position:
  base: empty
  turn: 7
  events: { ap27: 6 }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
    ap: |
      evade
dice:
  - { always: 1 }
expect:
  rolls: { fire: 2 }
---
name: The question comes before the flank roll, and its answer names the way
rules: paths-of-glory
cites: [P27, Q2]
options: { ask: true }
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  cp: { hand: [cp12] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
    thorn: { units: [gec] }
steps:
  - cp: |
      play 12 ops
      flank plock from tannenberg, thorn
  - ap: |
      evade
      retreat to lomza
  - cp: |
      advance ge8
expect:
  position:
    ap: { standing: [] }
    spaces:
      lomza: { units: [ru2] }
      plock: { units: [ge8] }
  rolls: { flank: 0 }
---
name: An unlawful way is refused with the answer
rules: paths-of-glory
cites: [P27, R4]
options: { ask: true }
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
  - ap: |
      evade
      retreat to thorn
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: The Central Powers never evade
rules: paths-of-glory
cites: [P27]
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      evade
expect:
  refused: [{ seat: cp, line: 1 }]
