# Model-written. test/typed/typed.test.ts gives the format.

- name: paths-of-glory card-wording 1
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
- name: paths-of-glory card-wording 2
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
  typed: "Using Landwehr (CP5) for its 2 ops

    move ge6 from strasbourg to mulhouse"
  means: "play cp05 ops

    move ge6 from strasbourg to mulhouse"
- name: paths-of-glory card-wording 3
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
- name: paths-of-glory units-first 1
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
  typed: "play ap12 ops

    RU5 Lublin > Brest-Litovsk > Warsaw"
  means: "play ap12 ops

    move ru5 from lublin to brest-litovsk to warsaw"
- name: paths-of-glory units-first 2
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
  typed: "play cp08 ops

    AH5 + the Timisvar corps attack Belgrade"
  means: "play cp08 ops

    attack belgrade with ah5, ahc from timisvar"
- name: paths-of-glory sr-wording 1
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
  typed: "play ap12 sr

    RUc Odessa SR to Warsaw

    SBc reserves SR to Belgrade"
  means: "play ap12 sr

    redeploy ruc from odessa to warsaw

    redeploy sbc from reserve to belgrade"
- name: paths-of-glory sr-wording 2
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
  typed: "сыграть 10 сп

    СП: русский корпус из резерва в Ковно"
  means: "play ap10 sr

    redeploy ruc from reserve to kovno"
- name: paths-of-glory unit-name 1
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
  typed: "play ap04 ops

    move the Russian Second Army from Lomza to Warsaw"
  means: "play ap04 ops

    move ru2 from lomza to warsaw"
- name: paths-of-glory unit-name 2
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
  typed: "play ap09 ops

    move the Belgian army from Antwerp to Brussels"
  means: "play ap09 ops

    move be1 from antwerp to brussels"
- name: paths-of-glory combat-wording 1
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
  typed: "play ap13 ops

    Flank attack on Tarnopol from Dubno and Kamenets-Podolski"
  means: "play ap13 ops

    flank tarnopol from dubno, kamenets-podolski"
- name: paths-of-glory replacement-wording 1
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
- name: paths-of-glory korean 1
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
  typed: "12번 카드 작전으로 플레이

    베르됭의 fr3, fr4가 메스를 공격한다"
  means: "play ap12 ops

    attack metz with fr3, fr4"
- name: paths-of-glory no-verb 1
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
  typed: "play cp04 ops

    GEc Bremen - Essen - Aachen"
  means: "play cp04 ops

    move (gec) from bremen to essen to aachen"
- name: paths-of-glory verb-synonym 1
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
  typed: "play cp07 ops

    GE2 digs in at Koblenz"
  means: "play cp07 ops

    entrench ge2"
- name: paths-of-glory stand-still 1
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
  typed: "restore fr6

    No discards, keeping my hand"
  means: restore fr6
- name: paths-of-glory arithmetic 1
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
  typed: "play cp08 ops (3 OPS)

    move ge1 from aachen to koblenz (1 op)

    attack sedan from metz (1 op)

    2 of 3 used"
  means: "play cp08 ops

    move ge1 from aachen to koblenz

    attack sedan from metz"
- name: paths-of-glory two-in-a-line 1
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
  means: "play ap12 ops

    move ru4 from ivangorod to lublin"
- name: paths-of-glory target-first 1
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
  typed: "play ap10 ops

    Target Mulhouse, both corps from Belfort attacking"
  means: "play ap10 ops

    attack mulhouse with 2 frc from belfort"
- name: paths-of-glory conditional-heading 1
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
  typed: "For my action after this one:

    play cp14 rp"
  means: refuse
- name: paths-of-glory plain-heading 1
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
  typed: "Turn 2, CP action 3

    play cp04 ops

    Eastern Front:

    move ge8 from insterberg to konigsberg"
  means: "play cp04 ops

    move ge8 from insterberg to konigsberg"
