name: Artillery supports one infantry, the defender's standing order picks the losses, and the attacker retreats
rules: aa1940
cites: [C4, C8, C9, C10, T4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, artillery: 1 } } }
    france: { units: { france: { infantry: 2, artillery: 1, tank: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 art from holland-belgium to france
      retreat from france below 4 units
    france: losses art, inf
dice: [{ by: germany, always: 2 }, { by: france, faces: [1, 6, 6, 6] }]
expect:
  rolls: { combat: 8 }
  position:
    spaces:
      france: { owner: france, units: { france: { infantry: 1, tank: 1 } } }
      holland-belgium: { units: { germany: { infantry: 2, artillery: 1 } } }
---
name: An AA gun fires at three of four aircraft, and aircraft alone take nothing
rules: aa1940
cites: [C3, C12, K4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 3, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 1, aa-gun: 1 } } }
steps:
  - germany: move 3 fighter, 1 bomber from holland-belgium to normandy-bordeaux
  - {}
dice: [{ kind: aa, faces: [1, 6, 6] }, { by: germany, always: 1 }, { always: 6 }]
expect:
  rolls: { aa: 3, combat: 4 }
  position:
    spaces:
      normandy-bordeaux: { owner: france, units: {} }
      holland-belgium: { units: { germany: { fighter: 2, bomber: 1 } } }
---
name: A surprise strike sinks a cruiser unanswered, and its transport goes down with the cargo
rules: aa1940
cites: [C6, C7]
position:
  base: empty
  spaces:
    sz103: { units: { germany: { submarine: 1 } } }
    sz91:
      units: { britain: { cruiser: 1, transport: 1 } }
      cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }]
steps:
  - germany: move 1 sub from sz103 to sz91
dice: [{ kind: surprise, faces: [1] }]
expect:
  position:
    spaces:
      sz91: { units: { germany: { submarine: 1 } }, cargo: [] }
---
name: A destroyer denies submerging and surprise, and lets aircraft hit submarines
rules: aa1940
cites: [C2, C5, C6]
position:
  base: empty
  turn: britain
  spaces:
    sz109: { units: { britain: { destroyer: 1 } } }
    scotland: { units: { britain: { fighter: 1 } } }
    sz119: { units: { germany: { submarine: 2 } } }
steps:
  - britain: |
      move 1 destroyer from sz109 to sz119
      move 1 fighter from scotland to sz119
dice: [{ kind: combat, by: britain, always: 1 }, { kind: combat, by: germany, faces: [1, 1] }]
expect:
  position:
    spaces:
      sz119: { units: { britain: { fighter: 1 } } } # submarines cannot hit the fighter
---
name: A battleship absorbs a hit, and a naval base repairs it
rules: aa1940
cites: [C5, C10, B3]
position:
  base: empty
  turn: italy
  spaces:
    sz95: { units: { italy: { destroyer: 1 } } }
    sz93: { units: { france: { battleship: 1, destroyer: 1 } } }
    southern-france: { facilities: [naval-base] }
steps:
  - italy: move 1 destroyer from sz95 to sz93
  - {}
  - {} # France
dice: [{ always: 1 }]
expect:
  position:
    spaces:
      sz93: { units: { france: { battleship: 1, destroyer: 1 } } }
---
name: Fighters leave a damaged carrier for the nearest shore
rules: aa1940
cites: [C5, C13]
position:
  base: empty
  turn: italy
  spaces:
    sz95: { units: { italy: { submarine: 1 } } }
    sz96: { units: { britain: { carrier: 1, fighter: 2 } } }
steps:
  - italy: move 1 sub from sz95 to sz96
dice: [{ kind: surprise, faces: [1] }, { kind: combat, faces: [1] }] # only the carrier can fire
expect:
  position:
    spaces:
      sz96: { units: { britain: { damaged-carrier: 1 } } }
      malta: { units: { britain: { fighter: 2 } } }
---
name: One ship bombards for each unit landed, and its victim fires back
rules: aa1940
cites: [A1, A3, M11]
position:
  base: empty
  turn: britain
  spaces:
    united-kingdom: { units: { britain: { infantry: 2 } } }
    sz110: { units: { britain: { transport: 1, battleship: 1, cruiser: 2 } } }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - britain: ship 2 inf from united-kingdom to holland-belgium via sz110
dice: [{ kind: bombard, faces: [1, 6] }, { by: germany, always: 1 }, { always: 6 }]
expect:
  rolls: { bombard: 2 }
  position:
    spaces:
      holland-belgium: { owner: britain, units: { britain: { infantry: 1 } } }
      sz110: { units: { britain: { transport: 1, battleship: 1, cruiser: 2 } }, cargo: [] }
---
name: A scramble sinks the escort, and the transport turns back with its troops
rules: aa1940
cites: [S1, S2, S3, A1, C9, C13]
position:
  base: empty
  standing: { britain: ["scramble 2 from united-kingdom against at most 2"] }
  spaces:
    western-germany: { units: { germany: { infantry: 2 } } }
    sz112: { units: { germany: { transport: 1, cruiser: 1 } } }
    united-kingdom: { facilities: [air-base], units: { britain: { fighter: 3 } } }
steps:
  - germany: |
      ship 2 inf from western-germany to united-kingdom via sz112, sz110
      move 1 cruiser from sz112 to sz110
dice: [{ kind: combat, by: britain, faces: [1, 6] }, { kind: combat, by: germany, faces: [6] }]
expect:
  position:
    spaces:
      united-kingdom: { owner: britain, units: { britain: { fighter: 3 } } }
      sz110: { units: {} }
      sz112:
        units: { germany: { transport: 1 } }
        cargo: [{ transport: germany, units: { germany: { infantry: 2 } } }]
---
name: Overland troops retreat, and those from the sea fight on
rules: aa1940
cites: [A4, C8]
position:
  base: empty
  turn: italy
  spaces:
    tobruk: { units: { italy: { tank: 1 } } }
    libya: { units: { italy: { infantry: 1 } } }
    sz96: { units: { italy: { transport: 1 } } }
    alexandria: { units: { britain: { infantry: 1 } } }
steps:
  - italy: |
      ship 1 inf from libya to alexandria via sz96, sz98
      move 1 tank from tobruk to alexandria
      retreat from alexandria to tobruk after 1 round
dice: [{ by: italy, faces: [6, 6, 1] }, { by: britain, always: 6 }]
expect:
  position:
    spaces:
      alexandria: { owner: italy, units: { italy: { infantry: 1 } } }
      tobruk: { units: { italy: { tank: 1 } } }
---
name: An escorted raid meets an interceptor and flak
rules: aa1940
cites: [R1, R2, R3]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { bomber: 3, fighter: 1 } } }
    united-kingdom: { facilities: [major-factory], units: { britain: { fighter: 2, aa-gun: 2 } } }
steps:
  - germany: raid 3 bomber, 1 fighter from holland-belgium to united-kingdom on factory
    britain: intercept 1 in united-kingdom
  - germany: move 2 bomber from united-kingdom to western-germany
dice:
  - { kind: dogfight, by: britain, faces: [1] }
  - { kind: dogfight, by: germany, always: 6 }
  - { kind: flak, faces: [1, 6, 6] }
  - { kind: bomb, always: 3 }
expect:
  rolls: { dogfight: 5, flak: 3, bomb: 2 }
  position:
    spaces:
      united-kingdom: { damage: { factory: 10 }, units: { britain: { fighter: 2, aa-gun: 2 } } }
      western-germany: { units: { germany: { bomber: 2 } } }
      holland-belgium: { units: {} }
