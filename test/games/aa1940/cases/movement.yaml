name: Germany declares war and a tank blitzes with a mech
rules: aa1940
cites: [P2, M3]
position:
  base: empty
  spaces:
    poland: { units: { germany: { tank: 1, mech: 1 } } }
    belarus: { units: { ussr: { infantry: 1 } } }
steps:
  - germany: |
      declare war on ussr
      move 1 tank, 1 mech from poland to belarus via eastern-poland
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    wars: { germany: [britain, france, ussr], italy: [britain, france] }
    spaces:
      eastern-poland: { owner: germany, units: {} }
      belarus: { owner: germany, units: { germany: { tank: 1, mech: 1 } } }
---
name: A fighter may not attack where it could not land afterwards
rules: aa1940
cites: [M4, M8]
position:
  base: empty
  spaces:
    western-germany: { units: { germany: { fighter: 1 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
steps:
  - germany: move 1 fighter from western-germany to sz109 # 3 out, 2 back
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: An air base gives it the range, and the referee lands it
rules: aa1940
cites: [M4, M8, K4]
position:
  base: empty
  spaces:
    western-germany: { facilities: [air-base], units: { germany: { fighter: 1 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
steps:
  - germany: move 1 fighter from western-germany to sz109
  - {}
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz109: { units: {} }
      holland-belgium: { units: { germany: { fighter: 1 } } }
---
name: Aircraft cannot land in a territory taken this turn
rules: aa1940
cites: [K3, K4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1, fighter: 1 } } }
steps:
  - germany: move 1 inf from holland-belgium to normandy-bordeaux
  - germany: move 1 fighter from holland-belgium to normandy-bordeaux
expect:
  refused: [{ seat: germany, line: 1 }]
  position:
    phase: noncombat
    spaces: { normandy-bordeaux: { owner: germany, units: { germany: { infantry: 1 } } } }
---
name: Gibraltar stops an Italian cruiser
rules: aa1940
cites: [M7]
position:
  base: empty
  turn: italy
  phase: noncombat
  spaces:
    sz92: { units: { italy: { cruiser: 1 } } }
steps:
  - italy: move 1 cruiser from sz92 to sz91
expect:
  refused: [{ seat: italy, line: 1 }]
---
name: A submarine slips through Gibraltar and under a cruiser, with a naval base's extra move
rules: aa1940
cites: [M5, M7, K2]
position:
  base: empty
  turn: italy
  phase: noncombat
  spaces:
    southern-italy: { facilities: [naval-base] }
    sz95: { units: { italy: { submarine: 1 } } }
    sz94: { units: { britain: { cruiser: 1 } } }
steps:
  - italy: move 1 sub from sz95 to sz91 via sz94, sz92
expect:
  position:
    spaces: { sz91: { units: { italy: { submarine: 1 } } } }
---
name: A transport loads in two zones and stays at sea
rules: aa1940
cites: [M11, M12, K2]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz111: { units: { britain: { transport: 1 } } }
    scotland: { units: { britain: { infantry: 1 } } }
    united-kingdom: { units: { britain: { tank: 1 } } }
steps:
  - britain: |
      load 1 inf from scotland onto sz111
      move 1 transport from sz111 to sz110
      load 1 tank from united-kingdom onto sz110
      move 1 transport from sz110 to sz104
expect:
  position:
    spaces:
      sz104:
        units: { britain: { transport: 1 } }
        cargo: [{ transport: britain, units: { britain: { infantry: 1, tank: 1 } } }]
