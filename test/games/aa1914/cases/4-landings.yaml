name: Bombardment and coastal fire are simultaneous, and their victims do not fight
rules: aa1914
cites: [X4, X5, X6, L6]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { battleship: 3, transport: 1 } } }
    london: { units: { britain: { infantry: 1, artillery: 1 } } }
    belgium: { units: { germany: { infantry: 1, artillery: 2 } }, owner: germany }
steps:
  - britain: |
      ship 1 inf, 1 art from London to Belgium
dice:
  - { kind: bombard, always: 4 }
  - { kind: coastal, faces: [1, 6] }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 1 }, germany: { infantry: 1 } }, contested: true }
  rolls: { bombard: 2, coastal: 2, land: 2 }
---
name: Coastal fire ignores tanks and spares the overland force
rules: aa1914
cites: [X3, X5, L4, L5]
position:
  base: empty
  turn: britain
  round: 4
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 1, tank: 1 } } }
    picardy: { units: { britain: { infantry: 1, artillery: 1 } } }
    belgium: { units: { germany: { infantry: 1, artillery: 3 } }, owner: germany }
steps:
  - britain: |
      ship 1 inf, 1 tank from London to Belgium
      move 1 inf, 1 art from Picardy to Belgium
dice:
  - { kind: coastal, always: 3 }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 1, artillery: 1 }, germany: { infantry: 1, artillery: 3 } } }
  rolls: { coastal: 3, land: 6 }
---
name: With infantry overland, the landed infantry can go first
rules: aa1914
cites: [X5, L5, D1]
position:
  base: empty
  turn: britain
  round: 4
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 1, tank: 1 } } }
    picardy: { units: { britain: { infantry: 1 } } }
    belgium: { units: { germany: { infantry: 1, artillery: 1 } }, owner: germany }
steps:
  - britain: |
      ship 1 inf, 1 tank from London to Belgium
      move 1 inf from Picardy to Belgium
dice:
  - { kind: coastal, always: 1 }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 1, tank: 1 }, germany: { infantry: 1, artillery: 1 } } }
---
name: Clearing the zone allows the landing but forfeits the bombardment
rules: aa1914
cites: [X1, X4, V7]
position:
  base: empty
  turn: britain
  spaces:
    sz8: { units: { britain: { battleship: 1, transport: 1 } } }
    wales: { units: { britain: { infantry: 2 } } }
    sz9: { units: { germany: { cruiser: 1 } } }
    belgium: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - britain: |
      move 1 bb from sz8 to sz9
      ship 2 inf from Wales to Belgium
dice:
  - { by: britain, always: 1 }
  - { by: germany, always: 6 }
expect:
  position:
    treasury: { britain: 32 }
    spaces:
      sz9: { units: { britain: { battleship: 1, transport: 1 } }, cargo: [] }
      belgium: { units: { britain: { infantry: 2 } }, owner: britain }
  rolls: { sea: 2, land: 3 }
---
name: If the enemy fleet holds, only the overland force attacks
rules: aa1914
cites: [X1, X3, X8, S6]
position:
  base: empty
  turn: britain
  spaces:
    sz8: { units: { britain: { battleship: 1, transport: 1 } } }
    wales: { units: { britain: { infantry: 2 } } }
    sz9: { units: { germany: { cruiser: 1 } } }
    picardy: { units: { britain: { infantry: 1 } } }
    belgium: { units: { germany: { infantry: 1, artillery: 1 } }, owner: germany }
steps:
  - britain: |
      move 1 bb from sz8 to sz9
      ship 2 inf from Wales to Belgium
      move 1 inf from Picardy to Belgium
      attack sz9 for 1 round
dice:
  - { kind: sea, always: 6 }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      sz9:
        {
          units: { britain: { battleship: 1, transport: 1 }, germany: { cruiser: 1 } },
          cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }],
        }
      belgium: { units: { britain: { infantry: 1 }, germany: { infantry: 1, artillery: 1 } } }
  rolls: { sea: 2, land: 3 }
---
name: An enemy submarine bars an unescorted assault
rules: aa1914
cites: [X2]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 }, germany: { submarine: 1 } } }
    london: { units: { britain: { infantry: 2 } } }
    belgium: { owner: germany }
steps:
  - britain: |
      ship 2 inf from London to Belgium
expect:
  refused: [{ seat: britain }]
---
name: Overland artillery needs overland infantry
rules: aa1914
cites: [X3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 2 } } }
    picardy: { units: { britain: { infantry: 1, artillery: 1 } } }
    belgium: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - britain: |
      ship 2 inf from London to Belgium
      move 1 art from Picardy to Belgium
expect:
  refused: [{ seat: britain }]
---
name: A reinforcement meets no guns, and no submarine bars it
rules: aa1914
cites: [X7, X2, V4]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 }, germany: { submarine: 1 } } }
    london: { units: { britain: { infantry: 1, artillery: 1 } } }
    belgium: { units: { france: { infantry: 1 }, germany: { infantry: 2, artillery: 2 } }, owner: france }
steps:
  - britain: |
      ship 1 inf, 1 art from London to Belgium
expect:
  position:
    spaces:
      belgium:
        {
          units:
            { britain: { infantry: 1, artillery: 1 }, france: { infantry: 1 }, germany: { infantry: 2, artillery: 2 } },
          contested: true,
        }
---
name: A fighter turns back when the landing sinks
rules: aa1914
cites: [X8, M3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 2 } } }
    belgium: { units: { britain: { infantry: 1, fighter: 1 } }, owner: britain }
    kiel: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 2 inf from London to Kiel
      move 1 ftr from Belgium to Kiel via Ruhr
dice:
  - { kind: mine, always: 1 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 1, fighter: 1 } } }
      kiel: { units: { germany: { infantry: 1 } }, owner: germany, contested: false }
      london: { units: {} }
