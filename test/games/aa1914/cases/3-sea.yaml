name: Mines sink a cruiser and damage a battleship
rules: aa1914
cites: [M1, M2, S3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { battleship: 1, cruiser: 1 } } }
    sz10: { units: { britain: { submarine: 1 } } }
steps:
  - britain: |
      move 1 bb, 1 cruiser from sz9 to sz10
dice:
  - { kind: mine, place: sz10, by: germany, always: 1 }
expect:
  position:
    spaces:
      sz9: { units: {} }
      sz10: { units: { britain: { damaged-battleship: 1, submarine: 1 } } }
  rolls: { mine: 2 }
---
name: Two minefields sink a battleship; a sunk submarine rolls no more
rules: aa1914
cites: [M1, M2]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { battleship: 1, submarine: 1 } } }
steps:
  - britain: |
      move all from sz9 to sz11
dice:
  - { kind: mine, always: 1 }
expect:
  position:
    spaces:
      sz9: { units: {} }
      sz10: { units: {} }
      sz11: { units: {} }
  rolls: { mine: 3 }
---
name: A contested base still mines; a captured one does not
rules: aa1914
cites: [M1, G7]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { cruiser: 1 } } }
    kiel: { units: { france: { infantry: 1 } }, owner: france }
    berlin: { units: { germany: { infantry: 1 }, russia: { infantry: 1 } } }
steps:
  - britain: |
      move 1 cruiser from sz9 to sz11
dice:
  - { kind: mine, place: sz11, by: germany, always: 6 }
expect:
  position:
    spaces:
      sz11: { units: { britain: { cruiser: 1 } } }
  rolls: { mine: 1 }
---
name: With the option, a base contested again mines again
rules: aa1914
cites: [G7, M1]
options: { recontested_bases: true }
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { cruiser: 1 } } }
    kiel: { units: { france: { infantry: 1 }, germany: { infantry: 1 } }, owner: france }
steps:
  - britain: |
      move 1 cruiser from sz9 to sz10
dice:
  - { kind: mine, place: sz10, by: germany, always: 1 }
expect:
  position:
    spaces:
      sz10: { units: {} }
  rolls: { mine: 1 }
---
name: Cargo goes down with a mined transport
rules: aa1914
cites: [M3, T1]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 3 } } }
steps:
  - britain: |
      ship 2 inf from London to Kiel
dice:
  - { kind: mine, place: sz10, always: 1 }
expect:
  position:
    spaces:
      london: { units: { britain: { infantry: 1 } } }
      sz9: { units: {} }
      sz10: { units: {}, cargo: [] }
      kiel: { units: {}, owner: germany }
---
name: Troops stay ashore when their transport is mined on its way to them
rules: aa1914
cites: [M3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    holland: { units: { britain: { infantry: 2 } }, owner: britain }
steps:
  - britain: |
      ship 2 inf from Holland to Belgium via sz9 sz10 sz9
dice:
  - { kind: mine, place: sz10, always: 1 }
expect:
  position:
    spaces:
      holland: { units: { britain: { infantry: 2 } } }
      sz9: { units: {} }
      sz10: { units: {} }
      belgium: { units: {}, mobilised: false }
  rolls: { mine: 1 }
---
name: A landing is called off after a mine hit
rules: aa1914
cites: [M4]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 2 } } }
    london: { units: { britain: { infantry: 4 } } }
    kiel: { units: { germany: { infantry: 2 } } }
steps:
  - britain: |
      ship 4 inf from London to Kiel
      abort Kiel
dice:
  - { kind: mine, faces: [1, 6] }
expect:
  position:
    spaces:
      london: { units: {} }
      sz10:
        { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }] }
      kiel: { units: { germany: { infantry: 2 } }, contested: false }
---
name: "Sea values: a 3 hits for battleships and cruisers, not submarines"
rules: aa1914
cites: [S1, S2, S3, S5, S6, D1]
position:
  base: empty
  turn: germany
  spaces:
    sz7:
      {
        units:
          {
            germany: { battleship: 1, cruiser: 1, submarine: 1 },
            austria: { cruiser: 1 },
            britain: { battleship: 1, cruiser: 1, submarine: 1, transport: 1 },
          },
      }
steps:
  - germany: |
      attack sz7 for 1 round
dice:
  - { kind: sea, always: 3 }
expect:
  position:
    spaces:
      sz7:
        {
          units:
            {
              germany: { damaged-battleship: 1, cruiser: 1 },
              austria: { cruiser: 1 },
              britain: { damaged-battleship: 1, cruiser: 1, transport: 1 },
            },
        }
  rolls: { sea: 6 }
---
name: By default a sea battle goes on, and lone transports are lost
rules: aa1914
cites: [S6, S7, T1]
position:
  base: empty
  turn: germany
  spaces:
    sz7: { units: { germany: { submarine: 2 } } }
    sz2:
      {
        units: { britain: { cruiser: 1, transport: 2 } },
        cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }],
      }
steps:
  - germany: |
      move 2 sub from sz7 to sz2
      attack sz2
dice:
  - { kind: sea, by: germany, faces: [6, 6, 1, 6] }
  - { kind: sea, by: britain, always: 6 }
expect:
  position:
    spaces:
      sz2: { units: { germany: { submarine: 2 } }, cargo: [] }
  rolls: { sea: 6 }
---
name: The attacker breaks off at its limit
rules: aa1914
cites: [S6, D1]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 2, submarine: 1 }, germany: { battleship: 1 } } }
steps:
  - britain: |
      lose cruiser
      attack sz7 until 1 left
dice:
  - { kind: sea, by: germany, always: 1 }
  - { kind: sea, by: britain, always: 6 }
expect:
  position:
    spaces:
      sz7: { units: { britain: { submarine: 1 }, germany: { battleship: 1 } } }
  rolls: { sea: 7 }
---
name: Submerging submarines hold fire, and can be hit that round
rules: aa1914
cites: [S4, S5, D5]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 2 }, germany: { submarine: 2 } } }
steps:
  - britain: |
      attack sz7
    germany: |
      submerge always
dice:
  - { kind: sea, by: britain, faces: [1, 6] }
expect:
  position:
    spaces:
      sz7: { units: { britain: { cruiser: 2 }, germany: { submarine: 1 } } }
  rolls: { sea: 2 }
---
name: A submerging submarine is hit only after the ships that fight
rules: aa1914
cites: [S4, S5, D5]
position:
  base: empty
  turn: britain
  standing: { germany: ["submerge always in sz7"] }
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1, submarine: 1 } } }
steps:
  - britain: |
      attack sz7
dice:
  - { kind: sea, by: britain, always: 1 }
  - { kind: sea, by: germany, always: 6 }
expect:
  position:
    spaces:
      sz7: { units: { britain: { cruiser: 1 }, germany: { submarine: 1 } } }
  rolls: { sea: 2 }
---
name: Transports cannot attack
rules: aa1914
cites: [S1]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { transport: 1 }, germany: { transport: 1 } } }
steps:
  - britain: |
      attack sz7
expect:
  refused: [{ seat: britain, line: 1 }]
