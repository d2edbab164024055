name: A fighter or tank raises one tactical bomber to 4
rules: aa1940
cites: [C4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { tank: 1, tactical-bomber: 2 } } }
    france: { units: { france: { infantry: 3 } } }
steps:
  - germany: |
      move all from holland to france
      retreat from france after 1 round
dice: [{ by: germany, always: 4 }, { always: 6 }]
expect:
  position:
    spaces:
      france: { units: { france: { infantry: 2 }, germany: { tactical-bomber: 2 } } }
      holland-belgium: { units: { germany: { tank: 1 } } }
---
name: Keep land loses the aircraft first
rules: aa1940
cites: [C10, C12]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1, fighter: 1 } } }
    france: { units: { france: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf, 1 ftr from holland to france
      keep land in france
dice: [{ always: 1 }]
expect:
  position:
    spaces:
      france: { owner: germany, units: { germany: { infantry: 1 } } }
---
name: Hits are reassigned so that as many count as possible
rules: aa1940
cites: [C5, C10]
position:
  base: empty
  standing: { britain: [submerge never] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 1 } } }
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { submarine: 1, destroyer: 1 } } }
steps:
  - germany: |
      move 1 ftr from holland to sz110
      move 1 cruiser from sz112 to sz110
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 3, surprise: 1 }
  position:
    spaces:
      sz110: { units: { germany: { fighter: 1, cruiser: 1 } } }
---
name: Carriers are all damaged before one sinks, and transports come last
rules: aa1940
cites: [C7, C10]
position:
  base: empty
  standing: { britain: ["losses tt, cv"] }
  spaces:
    sz112: { units: { germany: { cruiser: 2 } } }
    sz110: { units: { britain: { carrier: 2, destroyer: 1, transport: 1 } } }
steps:
  - germany: |
      move 2 cruiser from sz112 to sz110
      retreat from sz110 after 1 round
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz110: { units: { britain: { damaged-carrier: 2, destroyer: 1, transport: 1 } } }
      sz112: { units: { germany: { cruiser: 2 } } }
---
name: A joint defence follows the larger power's order, and shares out a type
rules: aa1940
cites: [C11]
position:
  base: empty
  standing: { france: [losses tank], britain: [losses art] }
  spaces:
    holland-belgium: { units: { germany: { tank: 3 } } }
    france: { units: { britain: { artillery: 1, tank: 2 }, france: { infantry: 2, tank: 2 } } }
steps:
  - germany: |
      move 3 tank from holland to france
      retreat from france after 1 round
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      france: { units: { britain: { artillery: 1 }, france: { infantry: 2, tank: 1 } } }
---
name: An order of loss for the place beats the general one
rules: aa1940
cites: [C10]
position:
  base: empty
  standing: { france: [losses tank in france, losses art] }
  spaces:
    holland-belgium: { units: { germany: { tank: 1 } } }
    france: { units: { france: { infantry: 1, artillery: 1, tank: 1 } } }
steps:
  - germany: |
      move 1 tank from holland to france
      retreat from france after 1 round
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      france: { units: { france: { infantry: 1, artillery: 1 } } }
---
name: The transport with the cheapest cargo sinks first
rules: aa1940
cites: [C11, C9]
position:
  base: empty
  turn: britain
  spaces:
    sz109:
      {
        units: { britain: { destroyer: 1, transport: 2 } },
        cargo:
          [
            { transport: britain, units: { britain: { tank: 1 } } },
            { transport: britain, units: { britain: { infantry: 1 } } },
          ],
      }
    sz110: { units: { germany: { cruiser: 2 } } }
steps:
  - britain: |
      move all from sz109 to sz110
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz109: { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { britain: { tank: 1 } } }] }
---
name: Seaborne troops are lost before those that can retreat
rules: aa1940
cites: [C11, A4]
position:
  base: empty
  turn: italy
  spaces:
    tobruk: { units: { italy: { infantry: 1 } } }
    libya: { units: { italy: { infantry: 1 } } }
    sz96: { units: { italy: { transport: 1 } } }
    alexandria: { units: { britain: { infantry: 1 } } }
steps:
  - italy: |
      ship 1 inf from libya to alexandria via sz96, sz98
      move 1 inf from tobruk to alexandria
      retreat from alexandria after 1 round
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      tobruk: { units: { italy: { infantry: 1 } } }
      alexandria: { units: { britain: { infantry: 1 } } }
---
name: Aircraft sink a transport without dice, and cannot touch its submarine
rules: aa1940
cites: [C5, C7, C8]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 1 } } }
    sz110: { units: { britain: { submarine: 1, transport: 1 } } }
steps:
  - germany: |
      move 1 ftr from holland to sz110
expect:
  position:
    spaces:
      sz110: { units: { britain: { submarine: 1 }, germany: { fighter: 1 } }, flying: [{ unit: fighter, range: 3 }] }
---
name: Ignore leaves a transport alone
rules: aa1940
cites: [C2]
position:
  base: empty
  spaces:
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { transport: 1 } } }
steps:
  - germany: |
      move 1 cruiser from sz112 to sz110
      ignore sz110
expect:
  position:
    spaces:
      sz110: { units: { britain: { transport: 1 }, germany: { cruiser: 1 } } }
---
name: Surprise strikes are simultaneous
rules: aa1940
cites: [C6]
position:
  base: empty
  standing: { britain: [submerge never] }
  spaces:
    sz112: { units: { germany: { submarine: 1 } } }
    sz110: { units: { britain: { submarine: 1 } } }
steps:
  - germany: |
      move 1 sub from sz112 to sz110
dice: [{ always: 1 }]
expect:
  rolls: { surprise: 2 }
  position:
    spaces:
      sz110: { units: {} }
---
name: Attacking submarines submerge when told, and stay when the rest retreat
rules: aa1940
cites: [C6, C8]
position:
  base: empty
  spaces:
    sz112: { units: { germany: { submarine: 1, cruiser: 1 } } }
    sz110: { units: { britain: { battleship: 1 } } }
steps:
  - germany: |
      move all from sz112 to sz110
      submerge in sz110 after 1 round
      retreat from sz110 after 2 rounds
dice: [{ always: 6 }]
expect:
  rolls: { surprise: 1, combat: 4 }
  position:
    spaces:
      sz110: { units: { britain: { battleship: 1 }, germany: { submarine: 1 } } }
      sz112: { units: { germany: { cruiser: 1 } } }
---
name: Ships that stay in a hostile zone attack
rules: aa1940
cites: [M6]
position:
  base: empty
  spaces:
    sz110: { units: { germany: { cruiser: 1 }, britain: { destroyer: 1 } } }
steps:
  - {}
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz110: { units: { germany: { cruiser: 1 } }, spent: { cruiser: 1 } }
---
name: A retreat goes only where an attacker came from
rules: aa1940
cites: [C8]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
    france: { units: { france: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from holland to france
      retreat from france to western germany after 1 round
expect:
  refused: [{ seat: germany, line: 2 }]
---
name: The default way back is the first move line's
rules: aa1940
cites: [C9]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
    western-germany: { units: { germany: { infantry: 1 } } }
    france: { units: { france: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from western-germany to france
      move 1 inf from holland to france
      retreat from france below 3 land units
dice: [{ always: 6 }]
expect:
  position:
    spaces:
      western-germany: { units: { germany: { infantry: 2 } }, spent: { infantry: 2 } }
---
name: A captured major factory keeps at most 6 damage
rules: aa1940
cites: [C12]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
    france: { facilities: [major-factory], damage: { factory: 9 } }
steps:
  - germany: |
      move 1 inf from holland to france
expect:
  position:
    spaces:
      france: { facilities: [minor-factory], damage: { factory: 6 }, was: france }
---
name: The controller fills the three places first, and no more scramble
rules: aa1940
cites: [S1, S3]
position:
  base: empty
  standing: { britain: [scramble 2 from uk], france: [scramble 2 from uk] }
  spaces:
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { destroyer: 1 } } }
    united-kingdom: { facilities: [air-base], units: { britain: { fighter: 2 }, france: { fighter: 2 } } }
steps:
  - germany: |
      move 1 cruiser from sz112 to sz110
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 5 }
  position:
    spaces:
      united-kingdom: { units: { britain: { fighter: 2 }, france: { fighter: 2 } } }
---
name: Nothing scrambles from a base with 3 damage
rules: aa1940
cites: [S1]
position:
  base: empty
  standing: { britain: [scramble 2 from uk] }
  spaces:
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { destroyer: 1 } } }
    united-kingdom: { facilities: [air-base], damage: { air-base: 3 }, units: { britain: { fighter: 2 } } }
steps:
  - germany: |
      move 1 cruiser from sz112 to sz110
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 2 }
  position:
    spaces:
      sz110: { units: { britain: { destroyer: 1 } } }
---
name: Scrambled aircraft miss the land battle, and divert when the base falls
rules: aa1940
cites: [S2, C13]
position:
  base: empty
  standing: { france: [scramble 1 from normandy] }
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { destroyer: 1 } } }
    normandy-bordeaux: { facilities: [air-base], units: { france: { fighter: 1 } } }
steps:
  - germany: |
      move 1 cruiser from sz112 to sz110
      move 1 inf from holland to normandy
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      normandy-bordeaux: { owner: germany }
      united-kingdom: { units: { france: { fighter: 1 } } }
---
name: Tactical bombers raid only bases, and escorts need a bomber
rules: aa1940
cites: [R1]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { tactical-bomber: 1, fighter: 1 } } }
    united-kingdom: { facilities: [major-factory] }
steps:
  - germany: |
      raid 1 tac from holland to uk
      raid 1 ftr from holland to uk
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 2 }]
---
name: Raid damage stops at the limit, and only strategic bombers add 2
rules: aa1940
cites: [R3]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { tactical-bomber: 1, bomber: 1 } } }
    united-kingdom: { facilities: [air-base, naval-base] }
steps:
  - germany: |
      raid 1 tac from holland to uk on air base
      raid 1 bomber from holland to uk on naval base
dice: [{ always: 5 }]
expect:
  rolls: { flak: 2, bomb: 2, dogfight: 0 }
  position:
    spaces:
      united-kingdom: { damage: { air-base: 5, naval-base: 6 } }
---
name: An interceptor sits out the land battle, and flees when the territory falls
rules: aa1940
cites: [R2, C13]
position:
  base: empty
  standing: { france: [intercept 1 in france] }
  spaces:
    holland-belgium: { units: { germany: { infantry: 1, bomber: 1 } } }
    france: { facilities: [minor-factory], units: { france: { fighter: 1 } } }
steps:
  - germany: |
      raid 1 bomber from holland to france
      move 1 inf from holland to france
dice: [{ always: 2 }]
expect:
  rolls: { dogfight: 2, combat: 0 }
  position:
    spaces:
      france: { owner: germany }
      normandy-bordeaux: { units: { france: { fighter: 1 } } }
---
name: Escorts on a line of their own need no factory to aim at
rules: aa1940
cites: [R1]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { bomber: 1, fighter: 1 } } }
    united-kingdom: { facilities: [air-base] }
steps:
  - germany: |
      raid 1 bomber from holland-belgium to united-kingdom on air base
      raid 1 fighter from holland-belgium to united-kingdom
dice: [{ always: 2 }]
expect:
  rolls: { flak: 1, bomb: 1 }
  position:
    spaces:
      united-kingdom: { damage: { air-base: 4 }, units: { germany: { bomber: 1, fighter: 1 } } }
---
name: An intercept order's limit counts the troops that attack the territory too
rules: aa1940
cites: [R2]
position:
  base: empty
  standing: { france: ["intercept 1 in france against at most 2"] }
  spaces:
    holland-belgium: { units: { germany: { bomber: 1, tank: 2 } } }
    france: { facilities: [major-factory], units: { france: { fighter: 1 } } }
steps:
  - germany: |
      raid 1 bomber from holland-belgium to france
      move 2 tank from holland-belgium to france
dice: [{ always: 2 }]
expect:
  rolls: { dogfight: 0, combat: 3 }
  position:
    spaces:
      france: { owner: germany, units: { germany: { bomber: 1, tank: 1 } } }
