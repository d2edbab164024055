name: A fighter leaves a contested territory for an ally's land, where its infantry marches
rules: aa1914
cites: [V3, V5]
position:
  base: empty
  turn: germany
  spaces:
    poland: { units: { germany: { infantry: 1, fighter: 1 }, russia: { infantry: 1 } } }
    silesia: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 1 ftr from Poland to Galicia
      move 1 inf from Silesia to Galicia
expect:
  position:
    spaces:
      galicia: { units: { germany: { infantry: 1, fighter: 1 } } }
---
name: A fighter may cross an aligned minor, and wakes nobody
rules: aa1914
cites: [V5, N1]
position:
  base: empty
  turn: germany
  spaces:
    ruhr: { units: { germany: { infantry: 1, fighter: 1 } } }
    picardy: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - germany: |
      move 1 ftr from Ruhr to Picardy via Belgium
expect:
  position:
    spaces:
      belgium: { units: {}, mobilised: false }
      picardy: { units: { germany: { infantry: 1, fighter: 1 } } }
---
name: A fighter may not cross a neutral's unclaimed colony
rules: aa1914
cites: [V5]
position:
  base: empty
  turn: france
  spaces:
    morocco: { units: { france: { infantry: 1, fighter: 1 } } }
    algeria: { units: { france: { infantry: 1 } } }
steps:
  - france: |
      move 1 ftr from Morocco to Algeria via Spanish Morocco
expect:
  refused: [{ seat: france, line: 1 }]
---
name: A fighter may not end at sea
rules: aa1914
cites: [V5]
position:
  base: empty
  turn: britain
  spaces:
    london: { units: { britain: { infantry: 1, fighter: 1 } } }
steps:
  - britain: |
      move 1 ftr from London to sz9
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A battleship sails only two zones
rules: aa1914
cites: [V6]
position:
  base: empty
  turn: britain
  spaces:
    sz19: { units: { britain: { battleship: 1 } } }
steps:
  - britain: |
      move 1 bb from sz19 to sz29
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A ship may leave the hostile zone that it starts in
rules: aa1914
cites: [V6]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { transport: 1 }, germany: { cruiser: 1 } } }
steps:
  - britain: |
      move 1 tt from sz7 to sz1
expect:
  position:
    spaces:
      sz1: { units: { britain: { transport: 1 } } }
---
name: A ship moves once
rules: aa1914
cites: [V1]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { transport: 1 } } }
steps:
  - britain: |
      move 1 tt from sz7 to sz2
      move 1 tt from sz2 to sz1
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: A submarine is no escort
rules: aa1914
cites: [V7, G4]
position:
  base: empty
  turn: germany
  spaces:
    sz4: { units: { germany: { submarine: 1, transport: 1 } } }
    sz3: { units: { britain: { cruiser: 1 } } }
steps:
  - germany: |
      move all from sz4 to sz3
expect:
  refused: [{ seat: germany }]
---
name: An escort that is there already will do
rules: aa1914
cites: [V7]
position:
  base: empty
  turn: germany
  spaces:
    sz4: { units: { germany: { transport: 1 } } }
    sz3: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1 } } }
steps:
  - germany: |
      move 1 tt from sz4 to sz3
expect:
  position:
    spaces:
      sz3: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1, transport: 1 } } }
---
name: Suez is shut to all while Egypt is contested
rules: aa1914
cites: [V8]
position:
  base: empty
  turn: britain
  spaces:
    sz19: { units: { britain: { submarine: 1 } } }
    egypt: { units: { britain: { infantry: 1 }, ottoman: { infantry: 1 } } }
steps:
  - britain: |
      move 1 sub from sz19 to sz28
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Suez stays shut in the turn that Egypt is taken
rules: aa1914
cites: [V8, G5]
position:
  base: empty
  turn: ottoman
  spaces:
    sz19: { units: { ottoman: { cruiser: 1 } } }
    trans-jordan: { units: { ottoman: { infantry: 1 } } }
steps:
  - ottoman: |
      move 1 inf from Trans-Jordan to Egypt
      move 1 cruiser from sz19 to sz28
expect:
  refused: [{ seat: ottoman, line: 2 }]
---
name: Among equal routes, the lowest zone numbers win
rules: aa1914
cites: [V9, M1]
position:
  base: empty
  turn: germany
  spaces:
    sz9: { units: { germany: { transport: 1 } } }
    scotland: { units: { germany: { infantry: 1 } }, owner: germany }
    london: { owner: germany }
    wales: { owner: germany }
steps:
  - germany: |
      ship 1 inf from Scotland to Ireland
expect:
  position:
    spaces:
      sz8: { units: { germany: { transport: 1 } } }
      ireland: { units: { germany: { infantry: 1 } }, owner: germany }
---
name: '"bb" takes whole battleships first, and "damaged bb" the others'
rules: aa1914
cites: [S3]
position:
  base: empty
  turn: germany
  spaces:
    sz7: { units: { germany: { battleship: 1, damaged-battleship: 2 } } }
steps:
  - germany: |
      move 1 damaged bb from sz7 to sz3
      move 1 bb from sz7 to sz2
expect:
  position:
    spaces:
      sz2: { units: { germany: { battleship: 1 } } }
      sz3: { units: { germany: { damaged-battleship: 1 } } }
      sz7: { units: { germany: { damaged-battleship: 1 } } }
---
name: '"tt" takes the dearest cargo first, and "empty tt" none'
rules: aa1914
cites: [T1]
position:
  base: empty
  turn: britain
  spaces:
    sz7:
      {
        units: { britain: { transport: 3 } },
        cargo:
          [
            { transport: britain, units: { britain: { infantry: 1 } } },
            { transport: britain, units: { britain: { infantry: 1, artillery: 1 } } },
          ],
      }
steps:
  - britain: |
      move 1 tt from sz7 to sz2
      move 1 empty tt from sz7 to sz3
expect:
  position:
    spaces:
      sz2: { cargo: [{ transport: britain, units: { britain: { infantry: 1, artillery: 1 } } }] }
      sz3: { units: { britain: { transport: 1 } }, cargo: [] }
      sz7: { cargo: [{ transport: britain, units: { britain: { infantry: 1 } } }] }
---
name: A transport pauses to load, and sails on
rules: aa1914
cites: [T2]
position:
  base: empty
  turn: france
  spaces:
    sz13: { units: { france: { transport: 1 } } }
    morocco: { units: { france: { infantry: 2 } } }
steps:
  - france: |
      move 1 tt from sz13 to sz14
      load 2 inf from Morocco onto sz14
      move 1 tt from sz14 to sz16
      unload all from sz16 to Marseilles
expect:
  position:
    spaces:
      marseilles: { units: { france: { infantry: 2 } } }
      sz16: { units: { france: { transport: 1 } }, cargo: [] }
---
name: '"all" leaves a transport that has sailed in and loaded'
rules: aa1914
cites: [V1, T2]
position:
  base: empty
  turn: france
  spaces:
    sz13: { units: { france: { transport: 1 } } }
    sz14: { units: { france: { cruiser: 1 } } }
    morocco: { units: { france: { infantry: 2 } } }
steps:
  - france: |
      ship 2 inf from Morocco to sz14
      move all from sz14 to sz16
expect:
  position:
    spaces:
      sz14: { units: { france: { transport: 1 } } }
      sz16: { units: { france: { cruiser: 1 } }, cargo: [] }
---
name: A pause to load gives no extra range
rules: aa1914
cites: [T2, V6]
position:
  base: empty
  turn: france
  spaces:
    sz13: { units: { france: { transport: 1 } } }
    morocco: { units: { france: { infantry: 2 } } }
steps:
  - france: |
      move 1 tt from sz13 to sz14
      load 2 inf from Morocco onto sz14
      move 1 tt from sz14 to sz17
expect:
  refused: [{ seat: france, line: 3 }]
---
name: Unloading ends a transport's turn
rules: aa1914
cites: [T2]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }] }
steps:
  - britain: |
      unload 1 inf from sz9 to Picardy
      move 1 tt from sz9 to sz8
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: A transport unloads into one territory
rules: aa1914
cites: [T2]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }] }
steps:
  - britain: |
      unload 1 inf from sz9 to Picardy
      unload 1 inf from sz9 to London
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: Two transports serve two beaches, whichever is named first
rules: aa1914
cites: [T2]
position:
  base: empty
  turn: britain
  spaces:
    sz9:
      {
        units: { britain: { transport: 2 } },
        cargo:
          [
            { transport: britain, units: { britain: { infantry: 1, artillery: 1 } } },
            { transport: britain, units: { britain: { infantry: 2 } } },
          ],
      }
steps:
  - britain: |
      unload 2 inf from sz9 to Picardy
      unload 1 inf, 1 art from sz9 to London
expect:
  position:
    spaces:
      picardy: { units: { britain: { infantry: 2 } } }
      london: { units: { britain: { infantry: 1, artillery: 1 } } }
---
name: Part of the cargo may stay aboard
rules: aa1914
cites: [T2]
position:
  base: empty
  turn: britain
  spaces:
    sz9:
      {
        units: { britain: { transport: 1 } },
        cargo: [{ transport: britain, units: { britain: { infantry: 1, artillery: 1 } } }],
      }
steps:
  - britain: |
      unload 1 inf from sz9 to Picardy
expect:
  position:
    spaces:
      sz9: { cargo: [{ transport: britain, units: { britain: { artillery: 1 } } }] }
---
name: Being carried is the cargo's whole move
rules: aa1914
cites: [T2, V1]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from London to Picardy
      move 1 inf from Picardy to Paris
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: Part-full transports fill first
rules: aa1914
cites: [T1]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 2 } }, cargo: [{ transport: britain, units: { france: { infantry: 1 } } }] }
    london: { units: { britain: { infantry: 2 } } }
steps:
  - britain: |
      load 2 inf from London onto sz9
expect:
  position:
    spaces:
      sz9:
        {
          cargo:
            [
              { transport: britain, units: { france: { infantry: 1 }, britain: { infantry: 1 } } },
              { transport: britain, units: { britain: { infantry: 1 } } },
            ],
        }
---
name: Units are dealt to transports like cards
rules: aa1914
cites: [T1]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 2 } } }
    london: { units: { britain: { infantry: 2, artillery: 2 } } }
steps:
  - britain: |
      ship 2 art, 2 inf from London to sz8
expect:
  position:
    spaces:
      sz8:
        {
          cargo:
            [
              { transport: britain, units: { britain: { infantry: 1, artillery: 1 } } },
              { transport: britain, units: { britain: { infantry: 1, artillery: 1 } } },
            ],
        }
---
name: The transports of one shipment start in one zone
rules: aa1914
cites: [T1]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    sz8: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 4 } } }
steps:
  - britain: |
      ship 4 inf from London to Picardy
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A shipment prefers to end in a zone that is not hostile
rules: aa1914
cites: [T3, V9]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 }, germany: { cruiser: 1 } } }
    london: { units: { britain: { infantry: 2 } } }
steps:
  - britain: |
      ship 2 inf from London to Picardy
expect:
  position:
    spaces:
      sz8: { units: { britain: { transport: 1 } } }
      picardy: { units: { britain: { infantry: 2 } } }
---
name: Troops shipped out of a contested territory land only where they could march
rules: aa1914
cites: [V3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    belgium: { units: { britain: { infantry: 2 }, germany: { infantry: 1 } }, owner: france }
steps:
  - britain: |
      ship 1 inf from Belgium to Picardy
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: The same holds for load and unload
rules: aa1914
cites: [V3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    belgium: { units: { britain: { infantry: 2 }, germany: { infantry: 1 } }, owner: france }
steps:
  - britain: |
      load 1 inf from Belgium onto sz9
      unload all from sz9 to Picardy
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: An evacuation by sea hands the territory over
rules: aa1914
cites: [V3, L8]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    belgium: { units: { britain: { infantry: 2 }, germany: { infantry: 1 } }, owner: france }
steps:
  - britain: |
      ship 2 inf from Belgium to London
expect:
  position:
    spaces:
      belgium: { units: { germany: { infantry: 1 } }, owner: germany }
      london: { units: { britain: { infantry: 2 } } }
---
name: A mine sinks what was aboard, and spares what was still to board
rules: aa1914
cites: [M3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 1 } } }
    holland: { units: { britain: { infantry: 1 } }, owner: britain }
steps:
  - britain: |
      ship 1 inf from London and 1 inf from Holland to sz10
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      london: { units: {} }
      holland: { units: { britain: { infantry: 1 } } }
      sz10: { units: {}, cargo: [] }
---
name: Each entry into a minefield costs a die, and leaving none
rules: aa1914
cites: [M1]
position:
  base: empty
  turn: britain
  spaces:
    sz10: { units: { britain: { cruiser: 1 } } }
steps:
  - britain: |
      move 1 cruiser from sz10 to sz9 via sz11 sz10
dice:
  - { always: 6 }
expect:
  rolls: { mine: 2 }
