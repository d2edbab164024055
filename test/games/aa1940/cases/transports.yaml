name: Troops board a friend's transport
rules: aa1940
cites: [M12]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    united-kingdom: { units: { britain: { infantry: 1, tank: 1 } } }
    sz110: { units: { france: { transport: 1 } } }
steps:
  - britain: |
      load 1 inf, 1 tank from uk onto france sz110
expect:
  position:
    spaces:
      sz110:
        {
          units: { france: { transport: 1 } },
          cargo: [{ transport: france, units: { britain: { infantry: 1, tank: 1 } } }],
        }
---
name: They cannot leave a friend's transport in the same turn
rules: aa1940
cites: [M12]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { france: { transport: 1 } } }
steps:
  - britain: |
      load 1 inf from uk onto france sz110
      unload 1 inf from sz110 to normandy
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: They land from a friend's transport in a later turn
rules: aa1940
cites: [M12, A1]
position:
  base: empty
  turn: britain
  spaces:
    sz110:
      {
        units: { france: { transport: 1 } },
        cargo: [{ transport: france, units: { britain: { infantry: 1 }, france: { infantry: 1 } } }],
      }
steps:
  - britain: |
      unload 1 inf from sz110 to holland
expect:
  position:
    spaces:
      holland-belgium: { owner: britain, units: { britain: { infantry: 1 } } }
      sz110: { cargo: [{ transport: france, units: { france: { infantry: 1 } } }] }
---
name: A friend's cargo sails with the transport, and only its owner unloads it
rules: aa1940
cites: [M11, M12]
position:
  base: empty
  turn: france
  phase: noncombat
  spaces:
    sz110: { units: { france: { transport: 1 } }, cargo: [{ transport: france, units: { britain: { infantry: 1 } } }] }
steps:
  - france: |
      move 1 transport from sz110 to sz105
      unload 1 inf from sz105 to normandy
expect:
  refused: [{ seat: france, line: 2 }]
---
name: A power at peace has no use of a friend's ships
rules: aa1940
cites: [P5]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    new-brunswick-nova-scotia: { units: { britain: { infantry: 1 } } }
    sz106: { units: { usa: { transport: 1 } } }
steps:
  - britain: |
      load 1 inf from nova scotia onto usa sz106
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A submarine stops an unescorted landing
rules: aa1940
cites: [A2]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1, fighter: 1 } } }
    sz110: { units: { britain: { transport: 1 }, germany: { submarine: 1 } } }
steps:
  - britain: |
      move 1 ftr from uk to sz110
      ship 1 inf from uk to holland via sz110
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: An escorted landing ignores the submarine, and bombards
rules: aa1940
cites: [A2, A3, C2]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { britain: { transport: 1 }, germany: { submarine: 1 } } }
    sz109: { units: { britain: { cruiser: 1 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from uk to holland via sz110
      move 1 cruiser from sz109 to sz110
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { bombard: 1, surprise: 0 }
  position:
    spaces:
      holland-belgium: { owner: britain }
      sz110: { units: { britain: { transport: 1, cruiser: 1 }, germany: { submarine: 1 } } }
---
name: Attacking the submarine forfeits the bombardment
rules: aa1940
cites: [A3, C2, C6]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { britain: { transport: 1, cruiser: 1 }, germany: { submarine: 1 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from uk to holland via sz110
      attack sz110
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { bombard: 0 }
  position:
    spaces:
      holland-belgium: { owner: britain }
---
name: A bombard order holds ships back, and they may move later
rules: aa1940
cites: [A3, K1]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 2 } } }
    sz110: { units: { britain: { transport: 1, cruiser: 1, battleship: 1 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 2 inf from uk to holland via sz110
      bombard holland from sz110 with 1 cruiser
  - britain: |
      move 1 bb from sz110 to sz109
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { bombard: 1 }
  position:
    spaces:
      sz109: { units: { britain: { battleship: 1 } } }
---
name: A ship that bombarded cannot move
rules: aa1940
cites: [K1]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { britain: { transport: 1, cruiser: 1 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from uk to holland via sz110
  - britain: |
      move 1 cruiser from sz110 to sz109
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: No more ships bombard than units land
rules: aa1940
cites: [A3]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { britain: { transport: 1, cruiser: 2 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from uk to holland via sz110
      bombard holland from sz110 with 2 cruisers
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: Two tanks don't fit one transport
rules: aa1940
cites: [M11]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    united-kingdom: { units: { britain: { tank: 2 } } }
    sz110: { units: { britain: { transport: 1 } } }
steps:
  - britain: |
      load 2 tank from uk onto sz110
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A transport unloads into one territory
rules: aa1940
cites: [M11]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz110:
      { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }] }
steps:
  - britain: |
      unload 1 inf from sz110 to uk
      unload 1 inf from sz110 to normandy
      move 1 tt from sz110 to sz109
expect:
  refused: [{ seat: britain, line: 2 }, { seat: britain, line: 3 }]
---
name: Units loaded in the combat move must land, and AA guns don't load
rules: aa1940
cites: [M2, M12]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1, aa-gun: 1 } } }
    sz110: { units: { britain: { transport: 1 } } }
steps:
  - britain: |
      load 1 inf from uk onto sz110
      load 1 aa from uk onto sz110
expect:
  refused: [{ seat: britain, line: 1 }, { seat: britain, line: 2 }]
---
name: An AA gun may stay aboard for a landing
rules: aa1940
cites: [M2]
position:
  base: empty
  turn: britain
  spaces:
    sz110:
      {
        units: { britain: { transport: 1 } },
        cargo: [{ transport: britain, units: { britain: { infantry: 1, aa-gun: 1 } } }],
      }
steps:
  - britain: |
      unload all from sz110 to holland
expect:
  position:
    spaces:
      holland-belgium: { units: { britain: { infantry: 1 } } }
      sz110: { cargo: [{ transport: britain, units: { britain: { aa-gun: 1 } } }] }
---
name: No loading in a hostile zone
rules: aa1940
cites: [M11]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { britain: { transport: 1 }, germany: { destroyer: 1 } } }
steps:
  - britain: |
      ship 1 inf from uk to denmark via sz110, sz112
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Loading is allowed where only this turn's declaration made the zone hostile
rules: aa1940
cites: [M6, M11]
position:
  base: empty
  spaces:
    poland: { units: { germany: { infantry: 1 } } }
    sz114: { units: { germany: { transport: 1 }, ussr: { cruiser: 1 } } }
steps:
  - germany: |
      declare war on ussr
      ship 1 inf from poland to vyborg via sz114, sz115
expect:
  position:
    spaces:
      vyborg: { owner: germany }
---
name: With picks a transport by its cargo, and otherwise the dearest sails
rules: aa1940
cites: [M11]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz110:
      {
        units: { britain: { transport: 3 } },
        cargo:
          [
            { transport: britain, units: { britain: { infantry: 1 } } },
            { transport: britain, units: { britain: { tank: 1 } } },
          ],
      }
steps:
  - britain: |
      move 1 tt from sz110 to sz109 with 1 inf
      move 1 tt from sz110 to sz105
expect:
  position:
    spaces:
      sz109: { cargo: [{ transport: britain, units: { britain: { infantry: 1 } } }] }
      sz105: { cargo: [{ transport: britain, units: { britain: { tank: 1 } } }] }
      sz110: { units: { britain: { transport: 1 } }, cargo: [] }
---
name: A transport that stayed out of the landing keeps its noncombat move
rules: aa1940
cites: [K1]
position:
  base: empty
  turn: britain
  spaces:
    sz110:
      {
        units: { britain: { transport: 2 } },
        cargo:
          [
            { transport: britain, units: { britain: { infantry: 1 } } },
            { transport: britain, units: { britain: { tank: 1 } } },
          ],
      }
steps:
  - britain: |
      unload 1 inf from sz110 to holland
  - britain: |
      unload 1 tank from sz110 to normandy
expect:
  position:
    spaces:
      normandy-bordeaux: { units: { britain: { tank: 1 } } }
---
name: By default one fighter scrambles against an unguarded landing
rules: aa1940
cites: [S3, C9]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
    sz110: { units: { germany: { transport: 1 } } }
    united-kingdom: { facilities: [air-base], units: { britain: { fighter: 2 } } }
steps:
  - germany: |
      ship 1 inf from holland to uk via sz110
expect:
  rolls: { combat: 0 }
  position:
    spaces:
      sz110: { units: {}, cargo: [] }
      united-kingdom: { owner: britain, units: { britain: { fighter: 2 } } }
---
name: Land units attack without a landing that was beaten off
rules: aa1940
cites: [A1]
position:
  base: empty
  turn: italy
  spaces:
    tobruk: { units: { italy: { tank: 1 } } }
    libya: { units: { italy: { infantry: 1 } } }
    sz96: { units: { italy: { transport: 1, destroyer: 1 } } }
    sz98: { units: { britain: { cruiser: 1 } } }
    alexandria: { units: { britain: { infantry: 1 } } }
steps:
  - italy: |
      ship 1 inf from libya to alexandria via sz96, sz98
      move 1 dd from sz96 to sz98
      move 1 tank from tobruk to alexandria
dice: [{ place: sz98, by: britain, always: 1 }, { place: alexandria, by: italy, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      alexandria: { owner: italy, units: { italy: { tank: 1 } } }
      sz96: { cargo: [{ transport: italy, units: { italy: { infantry: 1 } } }] }
---
name: A ship that retreats into a landing's zone does not bombard
rules: aa1940
cites: [A3, C8]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 1 } } }
    sz110: { units: { britain: { transport: 1, cruiser: 1 } } }
    sz112: { units: { germany: { destroyer: 1 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: |
      ship 1 inf from united-kingdom to holland-belgium via sz110
      move 1 cruiser from sz110 to sz112
      retreat from sz112 after 1 round
dice: [{ place: holland-belgium, by: germany, always: 1 }, { always: 6 }]
expect:
  rolls: { bombard: 0, combat: 4 }
  position:
    spaces:
      sz110: { units: { britain: { transport: 1, cruiser: 1 } } }
      holland-belgium: { owner: germany }
