# Model-written. test/typed/typed.test.ts gives the format.

- name: card-wording 1
  kind: card-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    Falkenhayn for OPS
    move ge1 from aachen to liege
  means: |-
    play cp13 ops
    move ge1 from aachen to liege

- name: card-wording 2
  kind: card-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: Play CP 9 (Reichstag Truce) as RPs
  means: play cp09 rp

- name: card-wording 3
  kind: card-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    Card: #12 German Reinforcements - Event
    place ge10 in breslau
  means: |-
    play cp12 event
    place ge10 in breslau

- name: units-first 1
  kind: units-first
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp13 ops
    GE2, GE3 attack Sedan
  means: |-
    play cp13 ops
    attack sedan with ge2, ge3

- name: units-first 2
  kind: units-first
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp11 ops
    GE1 moves Aachen-Liege
  means: |-
    play cp11 ops
    move ge1 from aachen to liege

- name: units-first 3
  kind: units-first
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp11 ops
    (AH2) to Czernowitz
  means: |-
    play cp11 ops
    move ah2 from munkacs to czernowitz

- name: sr-wording 1
  kind: sr-wording
  rules: paths-of-glory
  position:
    {
      base: opening,
      turn: 2,
      round: 2,
      active: cp,
      cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] },
      spaces: { trent: { units: [ahc] } },
    }
  seat: cp
  typed: |-
    play cp13 sr
    SR AHc Reserve to Trent
  means: |-
    play cp13 sr
    redeploy ahc from reserve to trent

- name: sr-wording 2
  kind: sr-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp13 sr
    SR: GEc from the Reserve Box to Metz, AHc from RB to Przemysl
  means: |-
    play cp13 sr
    redeploy gec from reserve to metz
    redeploy ahc from reserve to przemysl

- name: sr-wording 3
  kind: sr-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp13 sr
    GE6 SRs to Konigsberg
  means: |-
    play cp13 sr
    redeploy ge6 from strasbourg to konigsberg

- name: unit-name 1
  kind: unit-name
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp11 ops
    move the German 1st Army from Aachen to Liege
  means: |-
    play cp11 ops
    move ge1 from aachen to liege

- name: unit-name 2
  kind: unit-name
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp11 ops
    move Austrian corps from Stanislau to Lemberg
  means: |-
    play cp11 ops
    move ahc from stanislau to lemberg

- name: unit-name 3
  kind: unit-name
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp11 ops
    move reduced GE-7 from Mulhouse to Strasbourg
  means: |-
    play cp11 ops
    move ge7 from mulhouse to strasbourg

- name: combat-wording 1
  kind: combat-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp13 ops
    Combat: Sedan from Koblenz and Metz
  means: |-
    play cp13 ops
    attack sedan from koblenz, metz

- name: combat-wording 2
  kind: combat-wording
  rules: paths-of-glory
  position:
    {
      base: opening,
      turn: 2,
      round: 2,
      active: cp,
      cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] },
      spaces: { lomza: { units: [] }, tannenberg: { units: [ru2], control: ap } },
    }
  seat: cp
  typed: |-
    play cp13 ops
    attack Tannenberg with GE8, CC Von Francois
  means: |-
    play cp13 ops
    attack tannenberg with ge8
    use cp03

- name: combat-wording 3
  kind: combat-wording
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  dice: 4
  seat: cp
  typed: |-
    play cp13 ops
    attack Sedan from Koblenz, Metz, attempting a flank
  means: |-
    play cp13 ops
    flank sedan from koblenz, metz

- name: replacement-wording 1
  kind: replacement-wording
  rules: paths-of-glory
  position:
    {
      base: opening,
      turn: 2,
      round: 6,
      active: cp,
      cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13], rp: { ge: 2 } },
      phase: replace,
    }
  dice: 1
  seat: cp
  typed: flip GE7 to full strength
  means: restore ge7

- name: replacement-wording 2
  kind: replacement-wording
  rules: paths-of-glory
  position:
    {
      base: opening,
      turn: 2,
      round: 6,
      active: cp,
      cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13], rp: { ge: 1, ah: 1 } },
      phase: replace,
    }
  dice: 1
  seat: cp
  typed: |-
    GE (1 RP): flip GE7
    AH (1 RP): flip AH2
  means: |-
    restore ge7
    restore ah2

- name: replacement-wording 3
  kind: replacement-wording
  rules: paths-of-glory
  position:
    {
      base: opening,
      turn: 2,
      round: 6,
      active: cp,
      cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13], rp: { ge: 2 }, eliminated: [ge9] },
      phase: replace,
    }
  dice: 1
  seat: cp
  typed: recreate GE9 reduced in Essen
  means: rebuild (ge9) in essen

- name: korean 1
  kind: korean
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    팔켄하인 카드를 작전으로 사용
    ge1 아헨에서 리에주로 이동
  means: |-
    play cp13 ops
    move ge1 from aachen to liege

- name: korean 2
  kind: korean
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    카드 13 작전
    ge2와 ge3로 스당을 공격합니다
  means: |-
    play cp13 ops
    attack sedan with ge2, ge3

- name: korean 3
  kind: korean
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: 9번 카드를 보충으로 냅니다
  means: play cp09 rp

- name: conditional-heading 1
  kind: conditional-heading
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    play cp13 ops
    If the French leave Verdun:
    attack sedan from metz
  means: refuse

- name: conditional-heading 2
  kind: conditional-heading
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: |-
    Next round:
    play cp09 rp
  means: refuse
