name: A friend's aircraft ride along as cargo and throw no die
rules: aa1940
cites: [M9]
position:
  base: empty
  turn: britain
  spaces:
    sz98: { units: { britain: { carrier: 1, destroyer: 1 }, france: { fighter: 2 } } }
    sz99: { units: { italy: { destroyer: 1 } } }
steps:
  - britain: |
      move 1 cv, 1 dd from sz98 to sz99
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 2 }
  position:
    spaces:
      sz98: { units: {} }
      sz99: { units: { britain: { carrier: 1, destroyer: 1 }, france: { fighter: 2 } } }
---
name: A friend's aircraft sail only if the decks left behind cannot hold them
rules: aa1940
cites: [M10]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz98: { units: { britain: { carrier: 2 }, france: { fighter: 3 } } }
steps:
  - britain: |
      move 1 cv from sz98 to sz99
expect:
  position:
    spaces:
      sz98: { units: { britain: { carrier: 1 }, france: { fighter: 2 } } }
      sz99: { units: { britain: { carrier: 1 }, france: { fighter: 1 } } }
---
name: Passengers sink with the carrier
rules: aa1940
cites: [M9, M10]
position:
  base: empty
  turn: britain
  spaces:
    sz98: { units: { britain: { carrier: 1, destroyer: 1 }, france: { fighter: 2 } } }
    sz99: { units: { italy: { cruiser: 3 } } }
steps:
  - britain: |
      move 1 cv, 1 dd from sz98 to sz99
dice: [{ by: italy, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz99: { units: { italy: { cruiser: 3 } } }
      syria: { units: {} }
---
name: Passengers stay aboard a damaged carrier, and retreat with it
rules: aa1940
cites: [M10, C9]
position:
  base: empty
  turn: britain
  spaces:
    sz98: { units: { britain: { carrier: 1, destroyer: 1 }, france: { fighter: 2 } } }
    sz99: { units: { italy: { cruiser: 2 } } }
steps:
  - britain: |
      move 1 cv, 1 dd from sz98 to sz99
dice: [{ by: italy, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz99: { units: { italy: { cruiser: 2 } } }
      sz98: { units: { britain: { damaged-carrier: 1 }, france: { fighter: 2 } } }
---
name: Trapped aircraft don't defend, and go down with the carrier
rules: aa1940
cites: [M10]
position:
  base: empty
  turn: italy
  spaces:
    sz95: { units: { italy: { cruiser: 1 } } }
    sz96: { units: { britain: { damaged-carrier: 1 }, france: { fighter: 2 } } }
steps:
  - italy: |
      move 1 cruiser from sz95 to sz96
dice: [{ by: italy, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 2 }
  position:
    spaces:
      sz96: { units: { italy: { cruiser: 1 } } }
      malta: { units: {} }
---
name: Trapped aircraft cannot fly
rules: aa1940
cites: [M10]
position:
  base: empty
  turn: france
  spaces:
    sz96: { units: { britain: { damaged-carrier: 1 }, france: { fighter: 1 } } }
steps:
  - {}
  - france: |
      move 1 fighter from sz96 to malta
expect:
  refused: [{ seat: france, line: 1 }]
---
name: Trapped aircraft stay aboard through their own turn
rules: aa1940
cites: [M10, K4]
position:
  base: empty
  turn: france
  spaces:
    sz96: { units: { britain: { damaged-carrier: 1 }, france: { fighter: 1 } } }
steps:
  - {}
  - {}
expect:
  position:
    spaces:
      sz96: { units: { britain: { damaged-carrier: 1 }, france: { fighter: 1 } } }
---
name: A repair frees the aircraft aboard
rules: aa1940
cites: [B3, M10]
position:
  base: empty
  turn: britain
  spaces:
    egypt: { facilities: [naval-base] }
    sz98: { units: { britain: { damaged-carrier: 1, fighter: 1 } } }
steps:
  - {}
  - britain: |
      move 1 fighter from sz98 to egypt
expect:
  position:
    spaces:
      sz98: { units: { britain: { carrier: 1 } } }
      egypt: { units: { britain: { fighter: 1 } } }
---
name: A friend's aircraft defend the carrier that they stand on
rules: aa1940
cites: [M9, C1]
position:
  base: empty
  turn: italy
  spaces:
    sz95: { units: { italy: { cruiser: 1 } } }
    sz96: { units: { britain: { carrier: 1 }, france: { fighter: 1 } } }
steps:
  - italy: |
      move 1 cruiser from sz95 to sz96
dice: [{ by: france, always: 4 }, { always: 6 }]
expect:
  rolls: { combat: 3 }
  position:
    spaces:
      sz96: { units: { britain: { carrier: 1 }, france: { fighter: 1 } } }
---
name: A fighter lands on a friend's carrier, and a third finds no deck
rules: aa1940
cites: [M9, K3, K4]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    malta: { units: { britain: { fighter: 2 } } }
    sz96: { units: { france: { carrier: 1, fighter: 1 } } }
steps:
  - britain: |
      move 1 ftr from malta to sz96
      move 1 ftr from malta to sz96
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: The mover's aircraft never ride, and follow their carrier by default
rules: aa1940
cites: [M9, K4]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz98: { units: { britain: { carrier: 1, fighter: 1 } } }
steps:
  - britain: |
      move 1 cv from sz98 to sz96
expect:
  position:
    spaces:
      sz96: { units: { britain: { carrier: 1, fighter: 1 } } }
      sz98: { units: {} }
---
name: A carrier's noncombat move gives a fighter its landing
rules: aa1940
cites: [M8]
position:
  base: empty
  spaces:
    western-germany: { units: { germany: { fighter: 1 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
    sz112: { units: { germany: { carrier: 1 } } }
steps:
  - germany: |
      move 1 ftr from western-germany to sz109
  - germany: |
      move 1 cv from sz112 to sz110
      move 1 ftr from sz109 to sz110
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz110: { units: { germany: { carrier: 1, fighter: 1 } } }
---
name: One carrier cannot bring three fighters home
rules: aa1940
cites: [M8]
position:
  base: empty
  spaces:
    western-germany: { units: { germany: { fighter: 3 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
    sz112: { units: { germany: { carrier: 1 } } }
steps:
  - germany: |
      move 3 ftr from western-germany to sz109
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: A carrier bought this turn counts for the way home
rules: aa1940
cites: [M8, U2]
position:
  base: empty
  treasury: { germany: 16 }
  spaces:
    holland-belgium: { facilities: [minor-factory] }
    western-germany: { units: { germany: { fighter: 1 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
steps:
  - germany: |
      buy 1 carrier
      move 1 ftr from western-germany to sz109
  - germany: |
      place 1 carrier in sz110
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz110: { units: { germany: { carrier: 1, fighter: 1 } } }
---
name: An aircraft that reaches nowhere is lost
rules: aa1940
cites: [K4]
position:
  base: empty
  phase: noncombat
  spaces:
    sz103: { units: { germany: { fighter: 1 } }, flying: [{ unit: fighter, range: 1 }] }
steps:
  - {}
expect:
  position:
    spaces:
      sz103: { units: {}, flying: null }
---
name: A new fighter may not go on a friend's carrier
rules: aa1940
cites: [U2]
position:
  base: empty
  turn: britain
  phase: noncombat
  bought: { fighter: 1 }
  spaces:
    united-kingdom: { facilities: [major-factory] }
    sz110: { units: { france: { carrier: 1 } } }
steps:
  - britain: |
      place 1 fighter in sz110
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A divert order chooses the shore
rules: aa1940
cites: [C13]
position:
  base: empty
  turn: italy
  standing: { britain: [divert from sz98 to egypt] }
  spaces:
    sz99: { units: { italy: { submarine: 1 } } }
    sz98: { units: { britain: { carrier: 1, fighter: 1 } } }
steps:
  - italy: |
      move 1 sub from sz99 to sz98
dice: [{ always: 1 }]
expect:
  position:
    spaces:
      alexandria: { units: {} }
      egypt: { units: { britain: { fighter: 1 } } }
---
name: The carrier of a power at peace is no refuge
rules: aa1940
cites: [C13, P5]
position:
  base: empty
  spaces:
    sz103: { units: { germany: { submarine: 1 } } }
    sz102: { units: { britain: { carrier: 1, fighter: 1 }, usa: { carrier: 1 } } }
steps:
  - germany: move 1 sub from sz103 to sz102
dice: [{ always: 1 }]
expect:
  position:
    spaces:
      sz102: { units: { britain: { damaged-carrier: 1 }, usa: { carrier: 1 } } }
