name: British troops cross French Africa without annexing it
rules: aa1940
cites: [L7]
options: { objectives: false }
position:
  base: empty
  turn: britain
  spaces:
    france: { owner: germany }
    gold-coast: { units: { britain: { tank: 1 } } }
steps:
  - {}
  - britain: move 1 tank from gold-coast to french-central-africa via french-west-africa
expect:
  position:
    treasury: { britain: 29 }
    spaces:
      french-west-africa: { owner: france }
      french-central-africa: { owner: france, units: { britain: { tank: 1 } } }
---
name: With Paris free, a colony that Britain retakes goes to France, and so does its income
rules: aa1940
cites: [L1, L5, I1]
options: { objectives: false }
position:
  base: empty
  turn: britain
  spaces:
    algeria: { owner: germany, units: { germany: { infantry: 1 } } }
    morocco: { units: { britain: { tank: 1 } } }
steps:
  - britain: move 1 tank from morocco to algeria
  - {}
  - {} # Italy
  - {}
  - {} # France
  - {}
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    treasury: { britain: 29, france: 17 }
    spaces:
      algeria: { owner: france, units: { britain: { tank: 1 } } }
---
name: With Paris lost, the same colony and its income go to Britain
rules: aa1940
cites: [L6, L3, I1]
options: { objectives: false }
position:
  base: empty
  turn: britain
  spaces:
    france: { owner: germany }
    algeria: { owner: germany, units: { germany: { infantry: 1 } } }
    morocco: { units: { britain: { tank: 1 } } }
steps:
  - britain: move 1 tank from morocco to algeria
  - {}
  - {} # Italy
  - {}
  - {} # France
  - {}
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    treasury: { britain: 30, france: 0 }
    spaces:
      algeria: { owner: britain, units: { britain: { tank: 1 } } }
      morocco: { owner: france }
---
name: Freeing Paris returns at once what every friend holds, and nothing the enemy holds
rules: aa1940
cites: [L4, L8]
options: { objectives: false }
position:
  base: empty
  turn: britain
  wars: { germany: [britain, france, usa] }
  spaces:
    france: { owner: germany, units: { germany: { infantry: 1 } } }
    normandy-bordeaux: { owner: britain, units: { britain: { tank: 2 } } }
    algeria: { owner: britain }
    morocco: { owner: usa, units: { usa: { infantry: 1 } } }
    tunisia: { owner: italy }
    libya: { owner: britain }
steps:
  - britain: move 2 tank from normandy-bordeaux to france
  - {}
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    treasury: { britain: 30 } # 29 and Libya, a conquest
    spaces:
      france: { owner: france, units: { britain: { tank: 2 } } }
      normandy-bordeaux: { owner: france }
      algeria: { owner: france }
      morocco: { owner: france, units: { usa: { infantry: 1 } } }
      tunisia: { owner: italy }
      libya: { owner: britain }
---
name: The source's France example from start to finish
rules: aa1940
cites: [L2, L3, L4, L6, L8]
options: { objectives: false }
position:
  base: empty
  treasury: { france: 17 }
  spaces:
    holland-belgium: { units: { germany: { tank: 1 } } }
    libya: { units: { germany: { infantry: 1 } } }
    france: { units: { france: { infantry: 1 } } }
    algeria: { units: { britain: { infantry: 1 } } }
    normandy-bordeaux: { units: { britain: { tank: 2 } } }
steps:
  - germany: |
      move 1 tank from holland-belgium to france
      move 1 inf from libya to tunisia
  - {} # Germany: 17 seized + 35
  - {} # USSR
  - {}
  - {} # USA
  - {}
  - britain: move 1 inf from algeria to tunisia
  - {} # Britain: 30, with Tunisia in trust
  - {} # Italy
  - {}
  - {} # France: nothing
  - {}
  - {} # round 2, Germany: 34
  - {}
  - {} # USSR
  - {}
  - {} # USA
  - {}
  - britain: move 2 tank from normandy-bordeaux to france
  - {} # Britain: 29
  - {} # Italy
  - {}
  - {} # France: 17
  - {}
dice:
  - { by: germany, place: france, faces: [1] }
  - { by: britain, always: 1 }
  - { always: 6 }
expect:
  position:
    round: 3
    turn: germany
    treasury: { germany: 86, ussr: 56, usa: 70, britain: 59, italy: 20, france: 17 }
    spaces:
      france: { owner: france, units: { britain: { tank: 2 } } }
      tunisia: { owner: france, units: { britain: { infantry: 1 } } }
---
name: Facilities go back with a liberated territory, and the enemy's AA gun is destroyed
rules: aa1940
cites: [L5, L9, L10, C7]
position:
  base: empty
  turn: britain
  spaces:
    normandy-bordeaux:
      {
        owner: germany,
        facilities: [minor-factory, naval-base],
        damage: { factory: 2 },
        units: { germany: { aa-gun: 1 } },
      }
    france: { units: { britain: { infantry: 1 } } }
steps:
  - britain: move 1 inf from france to normandy-bordeaux
expect:
  position:
    spaces:
      normandy-bordeaux:
        {
          owner: france,
          facilities: [minor-factory, naval-base],
          damage: { factory: 2 },
          units: { britain: { infantry: 1 } },
        }
---
name: The holder's AA gun stays its own when the territory and its air base return
rules: aa1940
cites: [L8, L9, L10]
options: { objectives: false }
position:
  base: empty
  turn: britain
  spaces:
    france: { owner: germany }
    normandy-bordeaux: { owner: britain, facilities: [air-base], units: { britain: { infantry: 1, aa-gun: 1 } } }
steps:
  - britain: move 1 inf from normandy-bordeaux to france
expect:
  position:
    spaces:
      normandy-bordeaux: { owner: france, facilities: [air-base], units: { britain: { aa-gun: 1 } } }
---
name: The holder builds at a factory held in trust
rules: aa1940
cites: [L6, U1]
options: { objectives: false }
position:
  base: empty
  turn: britain
  treasury: { britain: 10 }
  spaces:
    france: { owner: germany }
    normandy-bordeaux: { owner: britain, facilities: [minor-factory] }
steps:
  - britain: buy 3 inf
  - britain: place 3 inf in normandy-bordeaux
expect:
  position:
    treasury: { britain: 32 } # 10 - 9 + 31
    spaces:
      normandy-bordeaux: { owner: britain, units: { britain: { infantry: 3 } } }
---
name: A French factory that the enemy never took is not Britain's to use
rules: aa1940
cites: [L7, U1]
position:
  base: empty
  turn: britain
  phase: noncombat
  bought: { infantry: 1 }
  spaces:
    france: { owner: germany }
    southern-france: { facilities: [minor-factory], units: { britain: { infantry: 1 } } }
steps:
  - britain: place 1 inf in southern-france
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: France retakes its own colony without Paris, and it is French
rules: aa1940
cites: [L5, L3]
position:
  base: empty
  turn: france
  spaces:
    france: { owner: germany }
    tunisia: { owner: italy }
    algeria: { owner: britain, units: { france: { infantry: 1 } } }
steps:
  - france: move 1 inf from algeria to tunisia
  - {}
expect:
  position:
    treasury: { france: 0 }
    spaces:
      tunisia: { owner: france }
      algeria: { owner: britain }
---
name: The Axis hold in trust too, and a former neutral goes to whoever takes it
rules: aa1940
cites: [L1, L6]
options: { objectives: false }
position:
  base: empty
  spaces:
    southern-italy: { owner: britain }
    northern-italy: { owner: britain }
    yugoslavia: { owner: britain }
    greater-southern-germany: { units: { germany: { infantry: 2 } } }
steps:
  - germany: |
      move 1 inf from greater-southern-germany to northern-italy
      move 1 inf from greater-southern-germany to yugoslavia
  - {}
expect:
  position:
    treasury: { germany: 36 }
    spaces:
      northern-italy: { owner: germany }
      yugoslavia: { owner: germany }
