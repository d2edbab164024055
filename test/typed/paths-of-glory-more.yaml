# Model-written. test/typed/typed.test.ts gives the format.

- name: card-wording 1a
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: I'm playing Race to the Sea as the event
  means: play cp08 event

- name: card-wording 2a
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    Using Landwehr (CP5) for its 2 ops
    move ge6 from strasbourg to mulhouse
  means: |-
    play cp05 ops
    move ge6 from strasbourg to mulhouse

- name: card-wording 3a
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: Разыгрываю Блокаду событием
  means: play ap02 event

- name: units-first 1a
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap12 ops
    RU5 Lublin > Brest-Litovsk > Warsaw
  means: |-
    play ap12 ops
    move ru5 from lublin to brest-litovsk to warsaw

- name: units-first 2a
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp08 ops
    AH5 + the Timisvar corps attack Belgrade
  means: |-
    play cp08 ops
    attack belgrade with ah5, ahc from timisvar

- name: sr-wording 1a
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap12 sr
    RUc Odessa SR to Warsaw
    SBc reserves SR to Belgrade
  means: |-
    play ap12 sr
    redeploy ruc from odessa to warsaw
    redeploy sbc from reserve to belgrade

- name: sr-wording 2a
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    сыграть 10 сп
    СП: русский корпус из резерва в Ковно
  means: |-
    play ap10 sr
    redeploy ruc from reserve to kovno

- name: unit-name 1a
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap04 ops
    move the Russian Second Army from Lomza to Warsaw
  means: |-
    play ap04 ops
    move ru2 from lomza to warsaw

- name: unit-name 2a
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap09 ops
    move the Belgian army from Antwerp to Brussels
  means: |-
    play ap09 ops
    move be1 from antwerp to brussels

- name: combat-wording 1a
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  dice: 5
  seat: ap
  typed: |-
    play ap13 ops
    Flank attack on Tarnopol from Dubno and Kamenets-Podolski
  means: |-
    play ap13 ops
    flank tarnopol from dubno, kamenets-podolski

- name: replacement-wording 1a
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    phase: replace
    ap:
      rp: { fr: 2 }
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  dice: 1
  seat: ap
  typed: "French RPs (2): bring FR6 and FR9 back up to full"
  means: restore fr6, fr9

- name: korean 1a
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    12번 카드 작전으로 플레이
    베르됭의 fr3, fr4가 메스를 공격한다
  means: |-
    play ap12 ops
    attack metz with fr3, fr4

- name: no-verb 1a
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp04 ops
    GEc Bremen - Essen - Aachen
  means: |-
    play cp04 ops
    move (gec) from bremen to essen to aachen

- name: verb-synonym 1a
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    events: { cp06: 1 }
    cp:
      hand: [cp02, cp05, cp07, cp08]
  seat: cp
  typed: |-
    play cp07 ops
    GE2 digs in at Koblenz
  means: |-
    play cp07 ops
    entrench ge2

- name: stand-still 1a
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    phase: replace
    ap:
      rp: { fr: 1 }
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  dice: 1
  seat: ap
  typed: |-
    restore fr6
    No discards, keeping my hand
  means: restore fr6

- name: arithmetic 1a
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp08 ops (3 OPS)
    move ge1 from aachen to koblenz (1 op)
    attack sedan from metz (1 op)
    2 of 3 used
  means: |-
    play cp08 ops
    move ge1 from aachen to koblenz
    attack sedan from metz

- name: two-in-a-line 1a
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: Play ap12 for ops and move ru4 from ivangorod to lublin
  means: |-
    play ap12 ops
    move ru4 from ivangorod to lublin

- name: target-first 1a
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap10 ops
    Target Mulhouse, both corps from Belfort attacking
  means: |-
    play ap10 ops
    attack mulhouse with 2 frc from belfort

- name: conditional-heading 1a
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    For my action after this one:
    play cp14 rp
  means: refuse

- name: plain-heading 1a
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    Turn 2, CP action 3
    play cp04 ops
    Eastern Front:
    move ge8 from insterberg to konigsberg
  means: |-
    play cp04 ops
    move ge8 from insterberg to konigsberg

- name: card-wording 101
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: Blockade for replacements
  means: play ap02 rp

- name: card-wording 102
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    I play Moltke for operations
    move fr6 from paris to amiens
  means: |-
    play ap09 ops
    move fr6 paris -> amiens

- name: card-wording 103
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    CP7 as the event
    place ge9 in essen
  means: |-
    play cp07 event
    place ge9 in essen

- name: card-wording 104
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: "AP #10 French Reinforcements: RP"
  means: play ap10 rp

- name: card-wording 105
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    Using Reichstag Truce for strategic redeployment
    redeploy gec from reserve to essen
  means: |-
    play cp09 sr
    redeploy gec from reserve to essen

- name: card-wording 106
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    OPS: OberOst (11)
    move ge8 from insterberg to konigsberg
  means: |-
    play cp11 ops
    move ge8 insterberg -> konigsberg

- name: card-wording 107
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    Play card 1 for 4 ops
    move bef from brussels to cambrai
  means: |-
    play ap01 ops
    move bef brussels -> cambrai

- name: card-wording 108
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: '"Guns of August" for replacement points'
  means: play cp01 rp

- name: card-wording 109
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: Event - Russian Reinforcements (AP 3)
  means: play ap03 event

- name: units-first 101
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    RU3 and RU8 attack Tarnopol
  means: |-
    play ap02 ops
    attack tarnopol with ru3, ru8

- name: units-first 102
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    BEF marches to Cambrai
  means: |-
    play ap02 ops
    move bef brussels -> cambrai

- name: units-first 103
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    FR6: Paris - Amiens - Cambrai
  means: |-
    play ap02 ops
    move fr6 paris -> amiens -> cambrai

- name: units-first 104
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    AH6 assaults Valjevo
  means: |-
    play cp13 ops
    attack valjevo with ah6

- name: units-first 105
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    GE2 & GE3 go to Aachen
  means: |-
    play cp13 ops
    move ge2, ge3 koblenz -> aachen

- name: units-first 106
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    RU2 -> Warsaw
  means: |-
    play ap02 ops
    move ru2 lomza -> warsaw

- name: units-first 107
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    AH3 falls back to Lemberg
  means: |-
    play cp13 ops
    move ah3 tarnopol -> lemberg

- name: units-first 108
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    SB1 from Belgrade to Nis
  means: |-
    play ap02 ops
    move sb1 belgrade -> nis

- name: sr-wording 101
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 sr
    SR FRc from reserve to Paris
  means: |-
    play ap02 sr
    redeploy frc from reserve to paris

- name: sr-wording 102
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 sr
    SR RU5 Lublin -> Warsaw
  means: |-
    play ap02 sr
    redeploy ru5 from lublin to warsaw

- name: sr-wording 103
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 sr
    Strategic redeployment: GE1 to Breslau
  means: |-
    play cp13 sr
    redeploy ge1 from aachen to breslau

- name: sr-wording 104
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 sr
    SR AHc from Villach back to the reserve box
  means: |-
    play cp13 sr
    redeploy ahc from villach to reserve

- name: sr-wording 105
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 sr
    RUc SRs from Reserves to Kovno
  means: |-
    play ap02 sr
    redeploy ruc from reserve to kovno

- name: sr-wording 106
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 sr
    SR 2 GEc from Res to Essen
  means: |-
    play cp13 sr
    redeploy 2 gec from reserve to essen

- name: sr-wording 107
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 sr
    FR9 to Amiens by SR
  means: |-
    play ap02 sr
    redeploy fr9 from bar-le-duc to amiens

- name: sr-wording 108
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 sr
    SR - BRc: Reserve Box - London
  means: |-
    play ap02 sr
    redeploy brc from reserve to london

- name: sr-wording 109
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 sr
    SR1: AHc RB to Tarnow
    SR2: GEc RB to Aachen
  means: |-
    play cp13 sr
    redeploy ahc from reserve to tarnow
    redeploy gec from reserve to aachen

- name: unit-name 101
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move French Fifth Army from Sedan to Cambrai
  means: |-
    play ap02 ops
    move fr5 sedan -> cambrai

- name: unit-name 102
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move the 2nd Russian Army from Lomza to Warsaw
  means: |-
    play ap02 ops
    move ru2 lomza -> warsaw

- name: unit-name 103
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    attack Belgrade with the Austro-Hungarian 5th Army
  means: |-
    play cp13 ops
    attack belgrade with ah5

- name: unit-name 104
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move a Russian corps from Grodno to Vilna
  means: |-
    play ap02 ops
    move ruc grodno -> vilna

- name: unit-name 105
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    move the reduced German corps from Bremen to Essen
  means: |-
    play cp13 ops
    move (gec) bremen -> essen

- name: unit-name 106
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move the Belgian army from Antwerp to Ostend
  means: |-
    play ap02 ops
    move be1 antwerp -> ostend

- name: unit-name 107
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move two French corps from Belfort to Dijon
  means: |-
    play ap02 ops
    move 2 frc belfort -> dijon

- name: unit-name 108
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move Serbian 2nd from Valjevo to Nis
  means: |-
    play ap02 ops
    move sb2 valjevo -> nis

- name: unit-name 109
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    attack Sedan with German 4th and 5th Armies
  means: |-
    play cp13 ops
    attack sedan with ge4, ge5

- name: combat-wording 101
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Attack 1: Tarnopol with RU3, RU8
  means: |-
    play ap02 ops
    attack tarnopol with ru3, ru8

- name: combat-wording 102
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Flank attack on Tarnopol from Dubno and Kamenets-Podolski
  means: |-
    play ap02 ops
    flank tarnopol from dubno, kamenets-podolski
  dice: 4

- name: combat-wording 103
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    attack Tarnopol with RU3, playing Pleve
  means: |-
    play ap02 ops
    attack tarnopol with ru3
    use ap04

- name: combat-wording 104
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    attack Belgrade from Novi Sad, Timisvar (flank attempt)
  means: |-
    play cp13 ops
    flank belgrade from novi-sad, timisvar
  dice: 4

- name: combat-wording 105
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Battle: GE4, GE5 vs Verdun
  means: |-
    play cp13 ops
    attack verdun with ge4, ge5

- name: combat-wording 106
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    attack Metz from Verdun and Nancy, no flank
  means: |-
    play ap02 ops
    attack metz from verdun, nancy

- name: combat-wording 107
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    attack Insterberg from Kovno, Grodno and try to flank
  means: |-
    play ap02 ops
    flank insterberg from kovno, grodno
  dice: 4

- name: combat-wording 108
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Combat - Mulhouse from Belfort
  means: |-
    play ap02 ops
    attack mulhouse from belfort

- name: replacement-wording 101
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: flip FR6 and FR9
  means: restore fr6, fr9

- name: replacement-wording 102
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: "French RPs: bring FR9 up to full"
  means: restore fr9

- name: replacement-wording 103
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: repair AH2 (1 RP)
  means: restore ah2

- name: replacement-wording 104
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: re-create AH7 at full strength in Vienna for 2 RP
  means: rebuild ah7 in vienna

- name: replacement-wording 105
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: RU 1 RP - bring back RU9 reduced in Moscow
  means: rebuild (ru9) in moscow

- name: replacement-wording 106
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: Spend 1 GE RP to flip GE7
  means: restore ge7

- name: replacement-wording 107
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: flip the GE corps in Bremen
  means: restore gec in bremen

- name: replacement-wording 108
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: FR6 back to full strength
  means: restore fr6

- name: replacement-wording 109
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: "GE: 3 RP - flip GE7, recreate GE9 full in Berlin"
  means: |-
    restore ge7
    rebuild ge9 in berlin

- name: korean 101
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: 해상 봉쇄 카드를 보충으로 사용합니다
  means: play ap02 rp

- name: korean 102
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    몰트케를 작전으로 냅니다
    fr6을 파리에서 아미앵으로 이동합니다
  means: |-
    play ap09 ops
    move fr6 paris -> amiens

- name: korean 103
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    ru3과 ru8이 타르노폴을 공격한다
  means: |-
    play ap02 ops
    attack tarnopol with ru3, ru8

- name: korean 104
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    코블렌츠와 메스에서 스당 공격
  means: |-
    play cp13 ops
    attack sedan from koblenz, metz

- name: korean 105
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    7번 카드 이벤트로 사용
    ge9를 에센에 배치합니다
  means: |-
    play cp07 event
    place ge9 in essen

- name: korean 106
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    13번 카드를 전략이동으로 씁니다
    gec 1개를 예비에서 메스로 재배치합니다
  means: |-
    play cp13 sr
    redeploy gec from reserve to metz

- name: korean 107
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: ge7을 회복시킵니다
  means: restore ge7

- name: korean 108
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    독일 1군을 아헨에서 코블렌츠로 옮깁니다
  means: |-
    play cp13 ops
    move ge1 aachen -> koblenz

- name: korean 109
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    sb1은 베오그라드에서 발레보로 갑니다
  means: |-
    play ap02 ops
    move sb1 belgrade -> valjevo

- name: conditional-heading 101
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    If Sedan survives:
    move fr6 from paris to amiens
  means: refuse

- name: conditional-heading 102
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Unless the Austrians retreat:
    attack tarnopol from dubno
  means: refuse

- name: conditional-heading 103
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    For turn 3:
    play cp07 event
  means: refuse

- name: conditional-heading 104
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Do not do this:
    attack verdun from metz
  means: refuse

- name: conditional-heading 105
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    In my next action:
    play ap02 rp
  means: refuse

- name: conditional-heading 106
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: |-
    Only if there are points to spare:
    restore ge7
  means: refuse

- name: conditional-heading 107
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Assuming Russia stays put:
    move ah3 from tarnopol to lemberg
  means: refuse

- name: conditional-heading 108
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    다음 라운드에:
    카드 2 보충
  means: refuse

- name: conditional-heading 109
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    On second thought, skip:
    move bef from brussels to cambrai
  means: refuse

- name: plain-heading 101
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    Allied action:
    play ap02 rp
  means: play ap02 rp

- name: plain-heading 102
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Eastern Front:
    move ge8 from insterberg to konigsberg
  means: |-
    play cp13 ops
    move ge8 insterberg -> konigsberg

- name: plain-heading 103
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Movement:
    move bef from brussels to cambrai
  means: |-
    play ap02 ops
    move bef brussels -> cambrai

- name: plain-heading 104
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    Turn 2, Round 2:
    play cp09 rp
  means: play cp09 rp

- name: plain-heading 105
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: |-
    Replacements:
    restore ge7
  means: restore ge7

- name: plain-heading 106
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Attacks:
    attack tarnopol from dubno
  means: |-
    play ap02 ops
    attack tarnopol from dubno

- name: plain-heading 107
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Balkans:
    attack valjevo with ah6
  means: |-
    play cp13 ops
    attack valjevo with ah6

- name: ambiguous 101
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: play Falkenhayn
  means: refuse

- name: ambiguous 102
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    move the German army from Koblenz to Aachen
  means: refuse

- name: ambiguous 103
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    attack with ru8
  means: refuse

- name: ambiguous 104
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move a Russian corps to Vilna
  means: refuse

- name: ambiguous 105
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: flip a French army
  means: refuse

- name: ambiguous 106
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    attack Sedan or Verdun with ge4
  means: refuse

- name: no-verb 101
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Aachen -> Liege: GE1
  means: |-
    play cp13 ops
    move ge1 aachen -> liege

- name: no-verb 102
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    RU4 Ivangorod-Warsaw
  means: |-
    play ap02 ops
    move ru4 ivangorod -> warsaw

- name: no-verb 103
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Brussels to Ostend, BEF
  means: |-
    play ap02 ops
    move bef brussels -> ostend

- name: no-verb 104
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    AH1: Tarnow → Cracow
  means: |-
    play cp13 ops
    move ah1 tarnow -> cracow

- name: no-verb 105
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    FR9 into Melun
  means: |-
    play ap02 ops
    move fr9 bar-le-duc -> melun

- name: no-verb 106
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    From Przemysl to Lemberg: AH4
  means: |-
    play cp13 ops
    move ah4 przemysl -> lemberg

- name: verb-synonym 101
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    send GE1 from Aachen to Essen
  means: |-
    play cp13 ops
    move ge1 aachen -> essen

- name: verb-synonym 102
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    assault Metz with FR3, FR4
  means: |-
    play ap02 ops
    attack metz with fr3, fr4

- name: verb-synonym 103
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    march RU5 from Lublin to Kovel
  means: |-
    play ap02 ops
    move ru5 lublin -> kovel

- name: verb-synonym 104
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    strike Sedan from Koblenz
  means: |-
    play cp13 ops
    attack sedan from koblenz

- name: verb-synonym 105
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    shift FR6 to Rouen
  means: |-
    play ap02 ops
    move fr6 paris -> rouen

- name: verb-synonym 106
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp07 event
    deploy GE9 in Breslau
  means: |-
    play cp07 event
    place ge9 in breslau

- name: two-in-a-line 101
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: play cp13 ops; move ge1 from aachen to liege
  means: |-
    play cp13 ops
    move ge1 aachen -> liege

- name: two-in-a-line 102
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move bef from brussels to cambrai and attack tarnopol with ru3
  means: |-
    play ap02 ops
    move bef brussels -> cambrai
    attack tarnopol with ru3

- name: two-in-a-line 103
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move ru2 from lomza to warsaw, ru5 from lublin to kovel
  means: |-
    play ap02 ops
    move ru2 lomza -> warsaw
    move ru5 lublin -> kovel

- name: two-in-a-line 104
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    attack sedan with ge2. attack valjevo with ah6.
  means: |-
    play cp13 ops
    attack sedan with ge2
    attack valjevo with ah6

- name: two-in-a-line 105
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: restore ge7 and rebuild ge9 in essen
  means: |-
    restore ge7
    rebuild ge9 in essen

- name: two-in-a-line 106
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: play cp07 event, place ge9 in berlin
  means: |-
    play cp07 event
    place ge9 in berlin

- name: stand-still 101
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    move ge1 from aachen to liege
    No attacks
  means: |-
    play cp13 ops
    move ge1 aachen -> liege

- name: stand-still 102
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    attack tarnopol with ru3
    No movement
  means: |-
    play ap02 ops
    attack tarnopol with ru3

- name: stand-still 103
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: No replacements this turn
  means: pass

- name: stand-still 104
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    BEF stays in Brussels
    move fr6 from paris to amiens
  means: |-
    play ap02 ops
    move fr6 paris -> amiens

- name: stand-still 105
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    move ah3 from tarnopol to lemberg
    Everyone else stays put
  means: |-
    play cp13 ops
    move ah3 tarnopol -> lemberg

- name: stand-still 106
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: |-
    restore ge7
    Nothing for the Austrians
  means: restore ge7

- name: target-first 101
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Sedan is attacked by GE2 and GE3
  means: |-
    play cp13 ops
    attack sedan with ge2, ge3

- name: target-first 102
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    To Warsaw: RU2, RU4
  means: |-
    play ap02 ops
    move ru2 lomza -> warsaw
    move ru4 ivangorod -> warsaw

- name: target-first 103
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    reinforce Cambrai with BEF from Brussels
  means: |-
    play ap02 ops
    move bef brussels -> cambrai

- name: target-first 104
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Against Belgrade: AH5
  means: |-
    play cp13 ops
    attack belgrade with ah5

- name: target-first 105
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops
    Into Lemberg move AH4 from Przemysl
  means: |-
    play cp13 ops
    move ah4 przemysl -> lemberg

- name: target-first 106
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    Amiens:
    FR6 from Paris
  means: |-
    play ap02 ops
    move fr6 paris -> amiens

- name: arithmetic 101
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 ops (4 OPS)
    move ge1 from aachen to liege (1 OP)
  means: |-
    play cp13 ops
    move ge1 aachen -> liege

- name: arithmetic 102
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    attack tarnopol from dubno, kamenets-podolski - 2 OPS
    Total: 2 of 4
  means: |-
    play ap02 ops
    attack tarnopol from dubno, kamenets-podolski

- name: arithmetic 103
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
  seat: cp
  typed: |-
    play cp13 sr
    redeploy ge1 from aachen to breslau (4 SR)
  means: |-
    play cp13 sr
    redeploy ge1 from aachen to breslau

- name: arithmetic 104
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
      rp: { fr: 3, ru: 2, br: 1 }
      eliminated: [ru9, fr10]
    phase: replace
  seat: ap
  typed: restore fr6, fr9 = 2 RP, 1 unused
  means: restore fr6, fr9

- name: arithmetic 105
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 2
    active: ap
    ap:
      hand: [ap01, ap02, ap03, ap04, ap09, ap10, ap12]
  seat: ap
  typed: |-
    play ap02 ops
    move fr6 from paris to amiens to cambrai (2 MP)
  means: |-
    play ap02 ops
    move fr6 paris -> amiens -> cambrai

- name: arithmetic 106
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    cp:
      hand: [cp01, cp03, cp07, cp09, cp11, cp13, cp14]
      rp: { ge: 3, ah: 2 }
      eliminated: [ge9, ah7]
    phase: replace
  seat: cp
  typed: rebuild ge9 in essen [2 of 3 RP]
  means: rebuild ge9 in essen

- name: ambiguous 1b
  kind: ambiguous
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: "3 ops"
  means: "refuse"

- name: ambiguous 2b
  kind: ambiguous
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: "play cp13 ops\nattack Sedan with GE2, GE1 to Liege"
  means: "refuse"

- name: ambiguous 3b
  kind: ambiguous
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: "play cp13 ops\nAH3 retreats to Lemberg"
  means: "refuse"

- name: units-first 4b
  kind: units-first
  rules: paths-of-glory
  position: { base: opening, turn: 2, round: 2, active: cp, cp: { hand: [cp01, cp03, cp09, cp11, cp12, cp13] } }
  seat: cp
  typed: "play cp13 ops\nGE2 in Koblenz attacks Sedan"
  means: "play cp13 ops\nattack sedan with ge2"

- name: card-wording 1bb
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: "AP #13 Rape of Belgium, RP"
  means: play ap13 rp

- name: card-wording 2bb
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    Event: French Reinforcements (10)
    FR10 arrives in Paris
  means: |-
    play ap10 event
    place fr10 in paris

- name: card-wording 3bb
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: Играю «Мольтке» на очки пополнения
  means: play ap09 rp

- name: units-first 1bb
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp06 ops
    AH1 marches to Przemysl and on to Lemberg
  means: |-
    play cp06 ops
    move ah1 from tarnow to przemysl to lemberg

- name: units-first 2bb
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap02 ops
    RU3 and RU8 hit Tarnopol
  means: |-
    play ap02 ops
    attack tarnopol with ru3, ru8

- name: sr-wording 1bb
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap09 sr
    SR 2 French corps out of the reserve box into Paris
  means: |-
    play ap09 sr
    redeploy 2 frc from reserve to paris

- name: sr-wording 2bb
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp14 sr
    rail AH6 from Sarajevo to Lemberg (4 SR)
  means: |-
    play cp14 sr
    redeploy ah6 from sarajevo to lemberg

- name: unit-name 1bb
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap10 ops
    move French 9th from Bar-le-Duc to Chateau-Thierry
  means: |-
    play ap10 ops
    move fr9 from bar-le-duc to chateau-thierry

- name: unit-name 2bb
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    сыграть 4 операции
    8-я немецкая армия идёт из Инстербурга в Танненберг
  means: |-
    play cp04 ops
    move ge8 from insterberg to tannenberg

- name: combat-wording 1bb
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp07 ops
    Battle 1: GE4 and GE5 vs Nancy, no flank attempt
  means: |-
    play cp07 ops
    attack nancy with ge4, ge5

- name: replacement-wording 1bb
  kind: replacement-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 6
    active: cp
    phase: replace
    cp:
      rp: { ah: 1, ge: 1 }
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  dice: 1
  seat: cp
  typed: Spend 1 AH RP to repair AH2
  means: restore ah2

- name: korean 1bb
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    몰트케를 작전 포인트로 쓰겠습니다
    러시아 제4군을 이반고로드에서 바르샤바로 이동시킵니다
  means: |-
    play ap09 ops
    move ru4 from ivangorod to warsaw

- name: no-verb 1bb
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    카드 4 작전
    sb2 발레보 → 베오그라드
  means: |-
    play ap04 ops
    move sb2 from valjevo to belgrade

- name: verb-synonym 1bb
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap01 ops
    shift RU1 from Kovno over to Grodno
  means: |-
    play ap01 ops
    move ru1 from kovno to grodno

- name: stand-still 1bb
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap04 ops
    move fr6 from paris to amiens
    No attacks this round
  means: |-
    play ap04 ops
    move fr6 from paris to amiens

- name: arithmetic 1bb
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap04 sr
    redeploy frc from reserve to verdun - 1 pt
    redeploy ruc from reserve to lomza - 1 pt
    Total: 2/2
  means: |-
    play ap04 sr
    redeploy frc from reserve to verdun
    redeploy ruc from reserve to lomza

- name: two-in-a-line 1bb
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp06 ops
    move ah2 from munkacs to stanislau, ah1 from tarnow to cracow
  means: |-
    play cp06 ops
    move ah2 from munkacs to stanislau
    move ah1 from tarnow to cracow

- name: target-first 1bb
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp07 ops
    Reinforce Lemberg with AH4 from Przemysl and the corps from Stanislau
  means: |-
    play cp07 ops
    move ah4 from przemysl to lemberg
    move ahc from stanislau to lemberg

- name: conditional-heading 1bb
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap09 ops
    move fr9 from bar-le-duc to verdun
    Decided against this one:
    move bef from brussels to antwerp
  means: refuse

- name: ambiguous 1bb
  kind: ambiguous
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap12 ops
    move the corps to Kovno
  means: refuse

- name: card-wording 1cc
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: Blockade for replacement points
  means: play ap02 rp

- name: card-wording 2cc
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    Ops - Entrench, card 6
    move ah4 from przemysl to lemberg
  means: |-
    play cp06 ops
    move ah4 from przemysl to lemberg

- name: card-wording 3cc
  kind: card-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: Карта №7 как событие, 9-я армия в Бреслау
  means: |-
    play cp07 event
    place ge9 in breslau

- name: units-first 1cc
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap09 ops
    BEF falls back from Brussels to Cambrai
  means: |-
    play ap09 ops
    move bef from brussels to cambrai

- name: units-first 2cc
  kind: units-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap13 ops
    FR1 & FR2 (Nancy) assault Strasbourg
  means: |-
    play ap13 ops
    attack strasbourg with fr1, fr2

- name: sr-wording 1cc
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp07 sr
    Strategic redeployment: GE1 Aachen to Breslau
  means: |-
    play cp07 sr
    redeploy ge1 from aachen to breslau

- name: sr-wording 2cc
  kind: sr-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    Landwehr for SR
    1. AHc Villach -> Reserve Box
    2. GEc Reserve Box -> Strasbourg
  means: |-
    play cp05 sr
    redeploy ahc from villach to reserve
    redeploy gec from reserve to strasbourg

- name: unit-name 1cc
  kind: unit-name
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp05 ops
    move 3rd Austro-Hungarian Army from Tarnopol to Lemberg
  means: |-
    play cp05 ops
    move ah3 from tarnopol to lemberg

- name: combat-wording 1cc
  kind: combat-wording
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  dice: 2
  seat: ap
  typed: |-
    play ap09 ops
    attack Czernowitz with RU8, playing Pleve as a combat card
  means: |-
    play ap09 ops
    attack czernowitz with ru8
    use ap04

- name: korean 1cc
  kind: korean
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: 바다로의 경주 카드는 이벤트로 쓸게요
  means: play cp08 event

- name: no-verb 1cc
  kind: no-verb
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap10 ops
    Sedan to Cambrai: FR5
  means: |-
    play ap10 ops
    move fr5 from sedan to cambrai

- name: verb-synonym 1cc
  kind: verb-synonym
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp14 ops
    storm Liege with GE1
  means: |-
    play cp14 ops
    attack liege with ge1

- name: stand-still 1cc
  kind: stand-still
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: |-
    play cp05 ops
    move ge3 from koblenz to aachen
    GE2 stays where it is
  means: |-
    play cp05 ops
    move ge3 from koblenz to aachen

- name: arithmetic 1cc
  kind: arithmetic
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: play ap02 rp (A 1, BR 2, FR 2, IT 1, RU 3)
  means: play ap02 rp

- name: two-in-a-line 1cc
  kind: two-in-a-line
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: cp
    cp:
      hand: [cp02, cp04, cp05, cp06, cp07, cp08, cp14]
  seat: cp
  typed: play cp14 event. Place ah7 in vienna.
  means: |-
    play cp14 event
    place ah7 in vienna

- name: target-first 1cc
  kind: target-first
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap01 ops
    To Chateau-Thierry:
    FR6 from Paris
    FR3 from Verdun
  means: |-
    play ap01 ops
    move fr6 from paris to chateau-thierry
    move fr3 from verdun to chateau-thierry

- name: conditional-heading 1cc
  kind: conditional-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    play ap13 ops
    attack tarnopol from dubno
    Should that go badly:
    attack czernowitz from kamenets-podolski
  means: refuse

- name: plain-heading 1cc
  kind: plain-heading
  rules: paths-of-glory
  position:
    base: opening
    turn: 2
    round: 3
    active: ap
    ap:
      hand: [ap01, ap02, ap04, ap09, ap10, ap12, ap13]
  seat: ap
  typed: |-
    *** September 1914 / Allies ***
    play ap10 ops
    MOVEMENT
    move frc from grenoble to lyon
  means: |-
    play ap10 ops
    move frc from grenoble to lyon
