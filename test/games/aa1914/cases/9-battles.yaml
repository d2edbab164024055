name: A landing goes on while enough units are left
rules: aa1914
cites: [M4]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { cruiser: 1, transport: 2 } } }
    london: { units: { britain: { infantry: 4 } } }
    kiel: { units: { germany: { infantry: 2 } } }
steps:
  - britain: |
      ship 4 inf from London to Kiel
      abort Kiel below 2
dice:
  - { kind: mine, faces: [1] }
  - { always: 6 }
expect:
  position:
    spaces:
      kiel: { units: { britain: { infantry: 2 }, germany: { infantry: 2 } } }
---
name: A hit on the escort calls the landing off too
rules: aa1914
cites: [M4]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { battleship: 1, transport: 1 } } }
    london: { units: { britain: { infantry: 2 } } }
    kiel: { units: { germany: { infantry: 2 } } }
steps:
  - britain: |
      abort Kiel
      move 1 bb from sz9 to sz10
      ship 2 inf from London to Kiel
dice:
  - { kind: mine, faces: [1, 6] }
expect:
  position:
    spaces:
      kiel: { units: { germany: { infantry: 2 } } }
      sz10:
        {
          units: { britain: { damaged-battleship: 1, transport: 1 } },
          cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }],
        }
---
name: With no mine hit, an abort order does nothing
rules: aa1914
cites: [M4]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { cruiser: 1, transport: 2 } } }
    london: { units: { britain: { infantry: 4 } } }
    kiel: { units: { germany: { infantry: 2 } } }
steps:
  - britain: |
      ship 4 inf from London to Kiel
      abort Kiel
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      kiel: { units: { britain: { infantry: 4 }, germany: { infantry: 2 } } }
---
name: There is no abort without a landing
rules: aa1914
cites: [M4]
position:
  base: empty
  turn: britain
steps:
  - britain: |
      abort Kiel
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Transports are hit last, the cheapest cargo first
rules: aa1914
cites: [S5]
position:
  base: empty
  turn: germany
  spaces:
    sz7:
      {
        units: { germany: { cruiser: 3 }, britain: { submarine: 1, transport: 3 } },
        cargo:
          [
            { transport: britain, units: { britain: { infantry: 1, artillery: 1 } } },
            { transport: britain, units: { britain: { infantry: 2 } } },
          ],
      }
steps:
  - germany: |
      attack sz7 for 1 round
dice:
  - { by: germany, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      sz7:
        {
          units: { germany: { cruiser: 3 }, britain: { transport: 1 } },
          cargo: [{ transport: britain, units: { britain: { infantry: 1, artillery: 1 } } }],
        }
---
name: Every whole battleship is damaged before an ally that asks to go first loses a ship
rules: aa1914
cites: [S5, D2]
position:
  base: empty
  turn: germany
  standing: { france: [share first] }
  spaces:
    sz7: { units: { germany: { cruiser: 2 }, britain: { battleship: 1, submarine: 1 }, france: { cruiser: 1 } } }
steps:
  - germany: |
      attack sz7 for 1 round
dice:
  - { by: germany, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      sz7: { units: { germany: { cruiser: 2 }, britain: { damaged-battleship: 1, submarine: 1 } } }
---
name: Submarines ordered to submerge when alone do so once the cruiser is gone
rules: aa1914
cites: [D5, S4, S7]
position:
  base: empty
  turn: britain
  standing: { germany: [submerge alone] }
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1, submarine: 1, transport: 1 } } }
steps:
  - britain: |
      attack sz7
    germany: |
      lose cruiser
dice:
  - { by: britain, faces: [1] }
  - { always: 6 }
expect:
  position:
    spaces:
      sz7: { units: { britain: { cruiser: 1 }, germany: { submarine: 1 } } }
  rolls: { sea: 4 }
---
name: The attacker's submarines submerge, and its transports outlive the battle
rules: aa1914
cites: [S4, S6]
position:
  base: empty
  turn: germany
  spaces:
    sz7: { units: { germany: { cruiser: 1, submarine: 1, transport: 1 }, britain: { cruiser: 1 } } }
steps:
  - germany: |
      attack sz7 submerge
dice:
  - { by: britain, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      sz7: { units: { germany: { submarine: 1, transport: 1 }, britain: { cruiser: 1 } } }
  rolls: { sea: 2 }
---
name: An order of loss at sea leaves the one on land alone
rules: aa1914
cites: [D1]
position:
  base: empty
  turn: germany
  standing: { france: [lose art, lose cruiser] }
  spaces:
    lorraine: { units: { germany: { infantry: 1 }, france: { infantry: 2, artillery: 1 } } }
steps:
  - germany: |
      attack Lorraine
dice:
  - { by: germany, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 1 }, france: { infantry: 2 } } }
---
name: A submarine may clear the way for a landing
rules: aa1914
cites: [X1]
position:
  base: empty
  turn: britain
  spaces:
    sz9:
      {
        units: { britain: { submarine: 1, transport: 1 }, germany: { cruiser: 1 } },
        cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }],
      }
steps:
  - britain: |
      unload all from sz9 to Picardy
dice:
  - { by: britain, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      picardy: { units: { britain: { infantry: 2 } } }
---
name: Nothing unloads from a hostile zone without a warship
rules: aa1914
cites: [X1]
position:
  base: empty
  turn: britain
  spaces:
    sz9:
      {
        units: { britain: { transport: 1 }, france: { battleship: 1 }, germany: { cruiser: 1 } },
        cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }],
      }
steps:
  - britain: |
      unload all from sz9 to Picardy
expect:
  refused: [{ seat: britain }]
---
name: The escort is lost to a mine, and the submarine bars the assault
rules: aa1914
cites: [X2]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { cruiser: 1 } } }
    sz10:
      {
        units: { britain: { transport: 1 }, germany: { submarine: 1 } },
        cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }],
      }
steps:
  - britain: |
      move 1 cruiser from sz9 to sz10
      unload all from sz10 to Kiel
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      kiel: { units: {}, owner: germany }
      sz10: { cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }] }
---
name: Battleships serve assaults in the order written
rules: aa1914
cites: [X4]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { battleship: 3, transport: 2 } } }
    london: { units: { britain: { infantry: 4 } } }
    belgium: { units: { germany: { infantry: 5 } }, owner: germany }
    picardy: { units: { germany: { infantry: 5 } }, owner: germany }
steps:
  - britain: |
      ship 2 inf from London to Picardy
      ship 2 inf from London to Belgium
dice:
  - { kind: bombard, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      picardy: { units: { britain: { infantry: 2 }, germany: { infantry: 3 } } }
      belgium: { units: { britain: { infantry: 2 }, germany: { infantry: 4 } } }
---
name: A bombardment that clears the beach leaves no battle to fight
rules: aa1914
cites: [X4, X6, L7]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { damaged-battleship: 1, transport: 1 } } }
    london: { units: { britain: { infantry: 1 } } }
    belgium: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - britain: |
      ship 1 inf from London to Belgium
dice:
  - { kind: bombard, always: 1 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 1 } }, owner: britain }
  rolls: { land: 0 }
---
name: The landing's last infantry is lost, and the fighter that flew in turns back
rules: aa1914
cites: [X5, X8]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    london: { units: { britain: { infantry: 2, fighter: 1 } } }
    belgium: { units: { germany: { infantry: 1, artillery: 1 } }, owner: germany }
steps:
  - britain: |
      ship 1 inf from London to Belgium
      move 1 ftr from London to Belgium
dice:
  - { kind: coastal, always: 1 }
expect:
  position:
    spaces:
      belgium: { units: { germany: { infantry: 1, artillery: 1 } } }
      london: { units: { britain: { infantry: 1, fighter: 1 } } }
---
name: Guns stay aboard when their infantry drowns
rules: aa1914
cites: [X8]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    sz10:
      { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { artillery: 2 } } }] }
    london: { units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from London to Kiel
      unload all from sz10 to Kiel
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      kiel: { units: {}, owner: germany }
      sz10:
        { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { artillery: 2 } } }] }
---
name: A fighter that returns to an emptied territory becomes its infantry
rules: aa1914
cites: [X8]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { transport: 1 } } }
    belgium: { units: { britain: { infantry: 1, fighter: 1 } }, owner: britain }
steps:
  - britain: |
      ship 1 inf from Belgium to Kiel
      move 1 ftr from Belgium to Kiel
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 1 } } }
---
name: A neutral whose coastal fire wipes out the landing stays mobilised, and passes to its sponsor
rules: aa1914
cites: [G2, N1, X5, L8]
position:
  base: empty
  turn: britain
  spaces:
    sz5: { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { infantry: 1 } } }] }
steps:
  - britain: |
      unload all from sz5 to Norway
dice:
  - { kind: coastal, by: germany, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      norway: { units: { germany: { infantry: 7, artillery: 1 } }, owner: germany, mobilised: true }
  rolls: { coastal: 1, land: 0 }
---
name: An ally's fighter neither fights in the air nor denies supremacy
rules: aa1914
cites: [A2, L1]
position:
  base: empty
  turn: germany
  spaces:
    lorraine:
      {
        units:
          {
            germany: { infantry: 3 },
            austria: { infantry: 1, fighter: 1 },
            france: { infantry: 1, artillery: 1, fighter: 1 },
          },
      }
steps:
  - germany: |
      attack Lorraine
dice:
  - { kind: land, always: 4 }
expect:
  position:
    spaces:
      lorraine:
        {
          units:
            {
              germany: { infantry: 2 },
              austria: { infantry: 1, fighter: 1 },
              france: { infantry: 1, artillery: 1, fighter: 1 },
            },
        }
  rolls: { air: 0 }
---
name: When both sides' fighters fall, nobody has supremacy
rules: aa1914
cites: [A1, A2]
position:
  base: empty
  turn: germany
  spaces:
    lorraine:
      {
        units:
          { germany: { infantry: 1, artillery: 1, fighter: 1 }, france: { infantry: 1, artillery: 1, fighter: 1 } },
      }
steps:
  - germany: |
      attack Lorraine
dice:
  - { kind: air, always: 1 }
  - { kind: land, always: 4 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 1, artillery: 1 }, france: { infantry: 1, artillery: 1 } } }
---
name: Defending tanks cancel nothing
rules: aa1914
cites: [L4]
position:
  base: empty
  turn: germany
  spaces:
    lorraine: { units: { germany: { infantry: 2 }, france: { infantry: 3, tank: 2 } } }
steps:
  - germany: |
      attack Lorraine
dice:
  - { by: germany, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 2 }, france: { infantry: 1, tank: 2 } } }
---
name: Defenders that share last are hit only when the others are gone
rules: aa1914
cites: [D2]
position:
  base: empty
  turn: germany
  standing: { britain: [share last in Belgium] }
  spaces:
    belgium: { units: { germany: { infantry: 3 }, britain: { infantry: 5 }, france: { infantry: 2 } }, owner: france }
steps:
  - germany: |
      attack Belgium
dice:
  - { by: germany, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      belgium: { units: { germany: { infantry: 3 }, britain: { infantry: 4 } }, owner: france, contested: true }
---
name: There is no attack where there is no enemy
rules: aa1914
cites: [V4]
position:
  base: empty
  turn: germany
  spaces:
    silesia: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from Silesia to Poland
      attack Poland
expect:
  refused: [{ seat: germany, line: 2 }]
---
name: There is no attack without units of one's own
rules: aa1914
cites: [L1]
position:
  base: empty
  turn: germany
  spaces:
    poland: { units: { austria: { infantry: 1 }, russia: { infantry: 1 } } }
steps:
  - germany: |
      attack Poland
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: Sea clauses do not fit a land battle
rules: aa1914
cites: [L1, S6]
position:
  base: empty
  turn: germany
  spaces:
    poland: { units: { germany: { infantry: 1 }, russia: { infantry: 1 } } }
steps:
  - germany: |
      attack Poland for 2 rounds
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: Dice that never hit end a sea battle in the end
rules: aa1914
cites: [S6]
position:
  base: empty
  turn: germany
  spaces:
    sz7: { units: { germany: { submarine: 1 }, britain: { submarine: 1 } } }
steps:
  - germany: |
      attack sz7
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      sz7: { units: { germany: { submarine: 1 }, britain: { submarine: 1 } } }
