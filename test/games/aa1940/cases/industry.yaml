name: Each step refuses the other's orders
rules: aa1940
cites: [T2]
position:
  base: empty
  treasury: { germany: 9 }
steps:
  - germany: |
      buy 1 inf
      place 1 inf in germany
expect:
  refused: [{ seat: germany, line: 2 }]
---
name: Ships go to whichever factory leaves room for the other lines
rules: aa1940
cites: [U1, U2]
position:
  base: empty
  phase: noncombat
  bought: { submarine: 3, infantry: 3 }
  spaces:
    holland-belgium: { facilities: [minor-factory] }
    western-germany: { facilities: [minor-factory] }
    sz112: { units: { britain: { cruiser: 1 } } }
steps:
  - germany: |
      place 3 sub in sz112
      place 3 inf in holland
expect:
  position:
    spaces:
      sz112: { units: { germany: { submarine: 3 }, britain: { cruiser: 1 } } }
      holland-belgium: { units: { germany: { infantry: 3 } } }
---
name: A factory taken this turn builds nothing, and no base goes there
rules: aa1940
cites: [U1, U3]
position:
  base: empty
  phase: noncombat
  bought: { infantry: 1, air-base: 1 }
  spaces:
    france: { owner: germany, was: france, facilities: [minor-factory] }
steps:
  - germany: |
      place 1 inf in france
      place 1 air base in france
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 2 }]
---
name: An upgrade's capacity comes next turn, and an unplaced base is refunded
rules: aa1940
cites: [U3, U4]
options: { objectives: false }
position:
  base: empty
  turn: italy
  phase: noncombat
  bought: { upgrade: 1, infantry: 4, naval-base: 1 }
  spaces:
    southern-italy: { facilities: [minor-factory] }
steps:
  - italy: |
      place 1 upgrade in rome
expect:
  position:
    treasury: { italy: 28 }
    spaces:
      southern-italy: { facilities: [major-factory], units: { italy: { infantry: 3 } } }
---
name: A factory needs a rich territory, a naval base a coast, and each stands once
rules: aa1940
cites: [U3]
position:
  base: empty
  phase: noncombat
  bought: { minor-factory: 2, naval-base: 1 }
  spaces:
    libya: { owner: germany }
    germany: { facilities: [major-factory] }
steps:
  - germany: |
      place 1 minor ic in libya
      place 1 minor ic in germany
      place 1 naval base in slovakia
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 2 }, { seat: germany, line: 3 }]
---
name: Unplaced ships go to the factory's lowest-numbered zone
rules: aa1940
cites: [U4]
position:
  base: empty
  turn: britain
  phase: noncombat
  bought: { destroyer: 1 }
  spaces:
    united-kingdom: { facilities: [major-factory] }
steps:
  - {}
expect:
  position:
    spaces:
      sz109: { units: { britain: { destroyer: 1 } } }
---
name: Convoy losses are spread to make the largest total
rules: aa1940
cites: [I2]
options: { objectives: false }
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz109: { units: { germany: { submarine: 2 } } }
    sz119: { units: { germany: { submarine: 1 } } }
steps:
  - {}
dice: [{ place: sz109, faces: [3, 3, 1, 6] }, { always: 3 }]
expect:
  position:
    treasury: { britain: 21 }
---
name: Berlin pays the USSR once, and a guest spoils Lend-Lease
rules: aa1940
cites: [I3]
position:
  base: empty
  turn: ussr
  phase: noncombat
  wars: { germany: [britain, france, ussr] }
  spaces:
    germany: { owner: ussr }
    urals: { units: { britain: { infantry: 1 } } }
steps:
  - {}
expect:
  position:
    treasury: { ussr: 55 }
    achieved: [ussr-berlin]
---
name: Any unit's name takes its English plural
rules: aa1940
cites: [B1]
position: { base: opening }
steps:
  - germany: buy 2 infantries, 2 artilleries, 2 aa guns
expect:
  position:
    bought: { infantry: 2, artillery: 2, aa-gun: 2 }
