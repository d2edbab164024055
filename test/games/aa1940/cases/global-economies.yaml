# Expected results are model-labelled.
name: Repairs are paid by the territory's economy
rules: aa1940
cites: [G23]
options: { board: global }
position:
  base: empty
  turn: britain
  treasury: { britain: 10, britain-pacific: 10 }
  spaces:
    united-kingdom: { facilities: [major-factory] }
    india: { facilities: [minor-factory], damage: { factory: 2 } }
steps:
  - britain: |
      repair 2 factory in india
      buy 1 art for europe
      buy 1 tank for pacific
expect:
  position:
    treasury: { britain: 6, britain-pacific: 2 }
    bought: { artillery: 1 }
    bought_pacific: { tank: 1 }
---
name: Europe's units are not placed in India
rules: aa1940
cites: [G24]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  bought: { infantry: 1 }
  spaces:
    united-kingdom: { facilities: [major-factory] }
    india: { facilities: [minor-factory], damage: { factory: 2 } }
steps:
  - britain: place 1 inf in india
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Nor the Pacific's ships from London
rules: aa1940
cites: [G24]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  bought_pacific: { destroyer: 1 }
  spaces:
    united-kingdom: { facilities: [major-factory] }
    india: { facilities: [minor-factory], damage: { factory: 2 } }
steps:
  - britain: place 1 destroyer in sz110
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Each economy places by default at its own factories, and gets its own refund
rules: aa1940
cites: [G24, U4]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  bought: { tank: 1 }
  bought_pacific: { infantry: 3 }
  spaces:
    united-kingdom: { facilities: [major-factory] }
    india: { facilities: [minor-factory], damage: { factory: 2 } }
steps:
  - {}
expect:
  position:
    treasury: { britain: 33, britain-pacific: 23 }
    bought_pacific: null
    spaces:
      india: { units: { britain: { infantry: 1 } } }
      united-kingdom: { units: { britain: { tank: 1 } } }
---
name: West India's factory is the Pacific's
rules: aa1940
cites: [G23, G24]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  bought_pacific: { destroyer: 1, minor-factory: 1 }
  spaces:
    west-india: { facilities: [minor-factory] }
steps:
  - britain: |
      place 1 destroyer in sz79
      place 1 minor factory in malaya
expect:
  position:
    spaces:
      sz79: { units: { britain: { destroyer: 1 } } }
      malaya: { facilities: [minor-factory] }
---
name: No other power buys for a board
rules: aa1940
cites: [G24]
options: { board: global }
position:
  base: empty
  turn: usa
  treasury: { usa: 9 }
steps:
  - usa: buy 1 inf for pacific
expect:
  refused: [{ seat: usa, line: 1 }]
---
name: Convoy losses fall on the economy of their coast
rules: aa1940
cites: [G4, G23]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  wars: { japan: [china, britain, anzac] }
  spaces:
    sz39: { units: { japan: { submarine: 1 } } }
    sz1: { units: { japan: { destroyer: 1 } } }
steps:
  - {}
dice:
  - { place: sz39, faces: [2, 6] }
  - { place: sz1, faces: [3] }
expect:
  position:
    treasury: { britain: 32, britain-pacific: 20 } # 28 - 1 + 5, and 17 - 2 + 5
---
name: Without London the Pacific buys and collects, and Europe's convoys are not raided
rules: aa1940
cites: [G25]
options: { board: global }
position:
  base: empty
  turn: britain
  treasury: { britain-pacific: 3 }
  spaces:
    united-kingdom: { owner: germany }
    india: { facilities: [major-factory] }
    sz106: { units: { germany: { submarine: 1 } } }
steps:
  - britain: buy 1 inf for pacific
  - {}
expect:
  rolls: { convoy: 0 }
  position:
    treasury: { britain: 0, britain-pacific: 17 }
    spaces:
      india: { units: { britain: { infantry: 1 } } }
---
name: Without Calcutta the Pacific buys nothing
rules: aa1940
cites: [G25]
options: { board: global }
position:
  base: empty
  turn: britain
  wars: { japan: [china, britain, anzac] }
  treasury: { britain: 10, britain-pacific: 10 }
  spaces:
    india: { owner: japan }
steps:
  - britain: |
      buy 1 inf
      buy 1 inf for pacific
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: London never collects for what Britain retakes in the Pacific
rules: aa1940
cites: [G25]
options: { board: global }
position:
  base: empty
  turn: britain
  wars: { japan: [china, britain, anzac] }
  spaces:
    india: { owner: japan }
    burma: { owner: japan }
    shan-state: { units: { britain: { infantry: 1 } } }
steps:
  - britain: move 1 inf from shan-state to burma
  - {}
expect:
  position:
    treasury: { britain: 33, britain-pacific: 0 }
    spaces:
      burma: { owner: britain }
---
name: Freeing Calcutta returns only the Pacific's territories
rules: aa1940
cites: [G25, L8]
options: { board: global }
position:
  base: empty
  turn: anzac
  wars: { japan: [china, britain, anzac] }
  spaces:
    india: { owner: japan }
    united-kingdom: { owner: germany }
    burma: { owner: anzac, units: { anzac: { infantry: 1 } } }
    west-india: { owner: anzac }
    egypt: { owner: anzac }
steps:
  - anzac: move 1 inf from burma to india
expect:
  position:
    spaces:
      india: { owner: britain }
      burma: { owner: britain }
      west-india: { owner: britain }
      egypt: { owner: anzac }
---
name: A base repairs ships only while its own economy has its capital
rules: aa1940
cites: [G25, B3]
options: { board: global }
position:
  base: empty
  turn: britain
  wars: { japan: [china, britain, anzac] }
  spaces:
    india: { owner: japan }
    malaya: { facilities: [naval-base] }
    sz37: { units: { britain: { damaged-battleship: 1 } } }
    egypt: { facilities: [naval-base] }
    sz98: { units: { britain: { damaged-battleship: 1 } } }
steps:
  - {}
expect:
  position:
    spaces:
      sz37: { units: { britain: { damaged-battleship: 1 } } }
      sz98: { units: { britain: { battleship: 1 } } }
---
name: Tokyo's treasury and income go to the Pacific
rules: aa1940
cites: [G23, G25]
options: { board: global }
position:
  base: empty
  turn: britain
  wars: { japan: [china, britain, anzac] }
  treasury: { japan: 40 }
  spaces:
    sz6: { cargo: [{ transport: britain, units: { britain: { infantry: 1 } } }], units: { britain: { transport: 1 } } }
steps:
  - britain: unload 1 inf from sz6 to japan
  - {}
expect:
  position:
    treasury: { japan: 0, britain: 33, britain-pacific: 70 } # 40 + 17 + 8 + 5
---
name: Java pays the Pacific, and Suriname is Europe's
rules: aa1940
cites: [G23, G27]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz42: { cargo: [{ transport: britain, units: { britain: { infantry: 1 } } }], units: { britain: { transport: 1 } } }
    british-guiana: { units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      unload 1 inf from sz42 to java
      move 1 inf from british-guiana to suriname
expect:
  position:
    treasury: { britain: 33, britain-pacific: 21 }
    spaces:
      java: { owner: britain }
      suriname: { owner: britain }
---
name: Aircraft, AA guns and tanks that pass take nothing from the Dutch
rules: aa1940
cites: [G26, G27]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    british-guiana: { units: { britain: { aa-gun: 1, fighter: 1, tank: 1 } } }
steps:
  - britain: |
      move 1 aa, 1 fighter from british-guiana to suriname
      move 1 tank from british-guiana to french-guiana via suriname
expect:
  position:
    spaces:
      suriname: { owner: dutch, units: { britain: { aa-gun: 1, fighter: 1 } } }
---
name: Other Allies' troops enter, and take nothing
rules: aa1940
cites: [G26, G27]
options: { board: global }
position:
  base: empty
  turn: france
  phase: noncombat
  spaces:
    french-guiana: { units: { france: { infantry: 1 } } }
steps:
  - france: move 1 inf from french-guiana to suriname
expect:
  position:
    spaces:
      suriname: { owner: dutch, units: { france: { infantry: 1 } } }
---
name: The USA stays out while it is at peace
rules: aa1940
cites: [G26, P5]
options: { board: global }
position:
  base: empty
  turn: usa
  phase: noncombat
  spaces:
    sz42: { cargo: [{ transport: usa, units: { usa: { infantry: 1 } } }], units: { usa: { transport: 1 } } }
steps:
  - usa: unload 1 inf from sz42 to java
expect:
  refused: [{ seat: usa, line: 1 }]
---
name: Germany, at war with Britain, takes Suriname
rules: aa1940
cites: [G28]
options: { board: global }
position:
  base: empty
  turn: germany
  spaces:
    sz88: { cargo: [{ transport: germany, units: { germany: { infantry: 1 } } }], units: { germany: { transport: 1 } } }
steps:
  - germany: unload 1 inf from sz88 to suriname
expect:
  position:
    spaces:
      suriname: { owner: germany }
---
name: There is no declaring on the Dutch
rules: aa1940
cites: [G28]
options: { board: global }
position:
  base: empty
  turn: japan
steps:
  - japan: declare war on dutch
expect:
  refused: [{ seat: japan, line: 1 }]
