# Expected results are model-labelled.
name: A retreat is not ordered into a closed zone
rules: aa1940
cites: [G8, C8]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, britain, anzac] }
  spaces:
    sz4: { units: { japan: { destroyer: 1 } } }
    sz14: { units: { britain: { destroyer: 1 } } }
steps:
  - japan: |-
      move 1 dd from sz4 to sz14 via sz8
      retreat from sz14 to sz8 after 1 round
dice:
  - { always: 6 }
expect:
  refused: [{ seat: japan, line: 2 }]
---
name: The default way back passes over a closed zone
rules: aa1940
cites: [G8, C9]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, britain, anzac] }
  spaces:
    sz4: { units: { japan: { destroyer: 1 } } }
    sz15: { units: { japan: { cruiser: 1 } } }
    sz14: { units: { britain: { destroyer: 1 } } }
steps:
  - japan: |-
      move 1 dd from sz4 to sz14 via sz8
      move 1 cruiser from sz15 to sz14
      retreat from sz14 after 1 round
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      sz8: { units: {} }
      sz15: { units: { japan: { destroyer: 1, cruiser: 1 } } }
---
name: A closed zone is no answer to the retreat question
rules: aa1940
cites: [G8, Q8]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, britain, anzac] }
  spaces:
    sz4: { units: { japan: { destroyer: 1 } } }
    sz15: { units: { japan: { cruiser: 1 } } }
    sz14: { units: { britain: { destroyer: 1 } } }
steps:
  - japan: |-
      move 1 dd from sz4 to sz14 via sz8
      move 1 cruiser from sz15 to sz14
      ask in sz14
  - japan: retreat to sz8
dice:
  - { always: 6 }
expect:
  refused: [{ seat: japan, line: 1 }]
---
name: Ships whose only way back is by a Japanese coast fight on
rules: aa1940
cites: [G15, C9]
options: { board: global }
position:
  base: empty
  turn: usa
  wars: { germany: [britain, anzac, france, usa] }
  spaces:
    sz31: { units: { usa: { cruiser: 1 } } }
    sz48: { units: { germany: { destroyer: 1 } } }
steps:
  - usa: |-
      move 1 cruiser from sz31 to sz48 via sz32
      retreat from sz48 after 1 round
dice:
  - { by: usa, faces: [6, 1] }
  - { always: 6 }
expect:
  position:
    spaces:
      sz32: { units: {} }
      sz48: { units: { usa: { cruiser: 1 } } }
---
name: At war with Japan alone, the USA retreats to no zone that P6 closes
rules: aa1940
cites: [G15, P6, C8]
options: { board: global }
position:
  base: empty
  turn: usa
  wars: { japan: [china, usa] }
  spaces:
    sz91: { units: { usa: { cruiser: 1 } } }
    sz89: { units: { japan: { destroyer: 1 } } }
steps:
  - usa: |-
      move 1 cruiser from sz91 to sz89 via sz90
      retreat from sz89 to sz90 after 1 round
dice:
  - { always: 6 }
expect:
  refused: [{ seat: usa, line: 2 }]
---
name: Britain does not retreat into a China that is closed to it
rules: aa1940
cites: [G7, C8]
options: { board: global }
position:
  base: empty
  turn: britain
  spaces:
    yunnan: { units: { britain: { infantry: 1 } } }
    burma: { owner: italy, units: { italy: { infantry: 1 } } }
steps:
  - britain: |-
      move 1 inf from yunnan to burma
      retreat from burma to yunnan after 1 round
dice:
  - { always: 6 }
expect:
  refused: [{ seat: britain, line: 2 }]
