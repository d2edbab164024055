name: Damage limits a factory, repair counts at once, and what does not fit is refunded
rules: aa1940
cites: [B2, U1, U4]
options: { objectives: false }
position:
  base: empty
  turn: italy
  treasury: { italy: 12 }
  spaces:
    southern-italy: { facilities: [minor-factory], damage: { factory: 3 } }
steps:
  - italy: |
      repair 2 factory in southern-italy
      buy 3 inf
  - {}
expect:
  position:
    treasury: { italy: 14 } # 12 - 2 - 9 + 3 + 10
    spaces:
      southern-italy: { damage: { factory: 1 }, units: { italy: { infantry: 2 } } }
---
name: A major factory cannot be built on conquered ground
rules: aa1940
cites: [U3]
position:
  base: empty
  phase: noncombat
  bought: { major-factory: 1 }
  spaces:
    france: { owner: germany }
steps:
  - germany: place 1 major-factory in france
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: A new carrier takes one new fighter and one flown out to it
rules: aa1940
cites: [U2, K3, M9]
position:
  base: empty
  phase: noncombat
  bought: { carrier: 1, fighter: 1 }
  spaces:
    western-germany: { facilities: [major-factory] }
    norway: { units: { germany: { fighter: 1 } } }
steps:
  - germany: |
      move 1 fighter from norway to sz112
      place 1 carrier, 1 fighter in sz112
expect:
  position:
    spaces:
      sz112: { units: { germany: { carrier: 1, fighter: 2 } } }
---
name: Convoy raiders cost no more than the coast is worth
rules: aa1940
cites: [I1, I2, I3]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz106: { units: { germany: { submarine: 1 } } }
    sz109: { units: { germany: { submarine: 1, cruiser: 1 } } }
    sz110: { units: { germany: { submarine: 1 } } } # not a convoy zone
steps: [{}]
dice: [{ place: sz106, faces: [3, 3] }, { place: sz109, faces: [1, 1, 6] }]
expect:
  rolls: { convoy: 5 }
  position:
    treasury: { britain: 29 } # 29 - 3 - 2 + 5
---
name: A first German turn from the opening position
rules: aa1940
cites: [T1, T2, L2, C3, C11, C12, K1, K3, U1, I3]
position: { base: opening }
steps:
  - germany: |
      buy 6 inf, 3 art
      move 4 inf, 2 art, 3 tank from Holland to France
      move 3 inf, 1 art, 4 mech, 1 tac from Western Germany to France
  - germany: |
      move 1 tac from France to Western Germany
      move 3 inf Berlin -> Poland
      place 6 inf in Berlin
      place 3 art in Western Germany
dice:
  - { kind: aa, faces: [6] }
  - { by: germany, always: 1 }
  - { by: britain, always: 1 }
  - { by: france, always: 6 }
expect:
  rolls: { aa: 1, combat: 29 }
  position:
    round: 1
    turn: ussr
    phase: combat
    treasury: { germany: 61, france: 0 } # 0 + 17 + 34 + trade 5 + ore 5
    spaces:
      france:
        {
          owner: germany,
          facilities: [minor-factory, air-base],
          units: { germany: { infantry: 5, artillery: 3, mech: 4, tank: 3 } },
        }
      western-germany: { units: { germany: { artillery: 3, aa-gun: 3, fighter: 2, tactical-bomber: 3 } } }
      germany: { units: { germany: { infantry: 14, artillery: 3, aa-gun: 3, tactical-bomber: 1, bomber: 2 } } }
