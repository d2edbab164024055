# Model-written. test/typed/typed.test.ts gives the format.

- name: slang 1
  kind: slang
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 1 dreadnought, 2 u-boats
  means: buy 1 bb, 2 sub

- name: slang 2
  kind: slang
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 4 infantry divisions, 2 guns, 1 biplane
  means: buy 4 inf, 2 art, 1 ftr

- name: target-first 1
  kind: target-first
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: attack Belgium with 7 inf, 3 art from Ruhr
  means: move 7 inf, 3 art from Ruhr to Belgium

- name: target-first 2
  kind: target-first
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: reinforce Silesia with 6 inf from Hanover
  means: move 6 inf from Hanover to Silesia

- name: target-first 3
  kind: target-first
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    Poland:
    6 inf, 3 art from Prussia
    4 inf from Silesia
  means: |-
    move 6 inf, 3 art from Prussia to Poland
    move 4 inf from Silesia to Poland

- name: several-sources 1
  kind: several-sources
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: move all from Prussia and Silesia to Poland
  means: |-
    move all from Prussia to Poland
    move all from Silesia to Poland

- name: several-sources 2
  kind: several-sources
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: move 6 inf from Ruhr and 5 inf, 3 art from Alsace to Belgium
  means: |-
    move 6 inf from Ruhr to Belgium
    move 5 inf, 3 art from Alsace to Belgium

- name: all-but 1
  kind: all-but
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: move all but 1 inf from Hanover to Ruhr
  means: move 5 inf from Hanover to Ruhr

- name: all-but 2
  kind: all-but
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: move everything except 2 inf from Munich to Alsace
  means: move 9 inf, 3 art from Munich to Alsace

- name: no-verb 1
  kind: no-verb
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 6 inf Hanover -> Ruhr
  means: move 6 inf from Hanover to Ruhr

- name: no-verb 2
  kind: no-verb
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "Berlin to Prussia: 10 inf, 3 art"
  means: move 10 inf, 3 art from Berlin to Prussia

- name: arithmetic 1
  kind: arithmetic
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 9 inf (27) + 2 art (8) = 35
  means: buy 9 inf, 2 art

- name: arithmetic 2
  kind: arithmetic
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy inf x5, sub x2, keep 8 IPCs
  means: buy 5 inf, 2 sub

- name: korean 1
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 보병 5기, 포병 2문 구매
  means: buy 5 inf, 2 art

- name: korean 2
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 루르에서 벨기에로 보병 7, 포병 3 이동
  means: move 7 inf, 3 art from Ruhr to Belgium

- name: korean 3
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 프로이센의 전 병력으로 폴란드를 공격합니다
  means: move all from Prussia to Poland

- name: conditional-heading 1
  kind: conditional-heading
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    If Belgium holds out:
    move 7 inf, 3 art from Alsace to Belgium
  means: refuse

- name: conditional-heading 2
  kind: conditional-heading
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    다음 턴에:
    구매 5 보병
  means: refuse
