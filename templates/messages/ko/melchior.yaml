# Names and small pieces
person: '{{ko}}'
figure: '{{whole}}{{#if decimals}}.{{decimals}}{{/if}}'
army: '{{army}}군'
garrison: '{{place}} 수비대'
goods: '{{good}} {{num count}}'
building-at: '{{building}}({{place}})'
share: '{{num taken}}/{{num limit}}'
'yes': 예
'no': 아니요
clear: 맑음
ground-city: 도시
ground-sea: 바다
trait-feudal: 봉건제
trait-raider: 약탈 전통
trait-nordic: 노르드
trait-southern: 남방
trait-blockade: 봉쇄
trait-horde: 유목 군단
trait-vandal: 반달
trait-terror: 공포
trait-civil_ruler: 문민 군주
title: '{{turn}}턴 ({{year}}년)'
task: '{{turn}}턴({{year}}년) 명령'
fallback: 명령이 없으면 부대는 제자리에서 방어하고, 수입과 유지비는 평소대로 처리됩니다.
seating: 이 세계는 1~{{most}}명이 한 나라씩 맡아 플레이합니다.
measure: 영토 규모
legend: 숫자는 그 지역에 있는 나라의 유닛 수입니다. 외국 부대는 아군 영토와 부대 주변에서만 보입니다.

# What a line lacks
a-building: 건물
a-city: 도시
a-commander: 아군 지휘관 이름
a-condition: 지형, 건물 또는 전투 조건
a-destination: '목적지(예: “노르망디로”)'
a-merchant-zone: '상선을 보낼 해역(예: “해역 4”)'
a-start: '출발지(예: “해역 4에서”)'
a-sum: 금액
a-tactic: 전술
an-army: '번호가 있는 군(예: “1군”)'
one-force: '군 또는 수비대 하나(예: “1군에”)'
two-forces: '보내는 쪽과 받는 쪽(예: “1군에서 2군으로”)'
some-goods: '물자와 수량(예: “가죽 2”)'
some-units: '유닛과 수량(예: “창병 2”)'

# Refusals
lacks: '이 명령에 빠진 것이 있습니다: {{wanted}}.'
only-one: '“{{word}}”: 이 명령에는 {{wanted}} 하나만 쓸 수 있습니다. 두 줄로 나누세요.'
extra: 이 명령에서 “{{word}}”의 쓰임을 알 수 없습니다. 한 줄에 명령 하나만 쓰고, 메모는 // 뒤에 쓰세요.
no-count: '“{{word}}”의 수량을 쓰세요: “{{word}} 2”.'
bad-count: '“{{word}}”: 수량은 0.5의 배수인 양수여야 합니다(R3).'
bad-sum: '“{{word}}”: 금액은 소수 둘째 자리까지의 양수여야 합니다.'
unknown-word: '“{{word}}”: 알 수 없는 단어입니다.{{#if suggestion}} “{{suggestion}}” 아닌가요?{{/if}} 메모는 // 뒤에 쓰세요. 내정에 관한 내용이면 줄을 “gm:”으로 시작하면 진행자에게 전달됩니다.'
civil-line: 내정에 관한 내용 같습니다. 심판은 전쟁, 재정, 조약만 처리합니다. 줄을 “gm:”으로 시작하면 진행자에게 전달되고, 메모일 뿐이라면 //로 시작하세요.
no-such-order: '명령 같지만 무엇을 하라는지 알 수 없습니다. 한 줄에 동사가 있는 명령 하나를 쓰세요: “1군 앙주로 이동”. 메모는 //로, 진행자에게 보낼 줄은 “gm:”으로 시작하세요.'
ships-start-in-port: 군함은 건조한 도시에서 시작하고 상선은 한 해역으로 갑니다. 항해는 다른 줄에 쓰세요.
two-orders: 명령이 두 개인 것 같습니다. 한 줄에 하나씩 쓰세요.
too-many-armies: 함께 움직일 수 있는 군은 둘까지입니다(M6). 셋째 군에는 따로 명령하세요.
no-siege: '이 게임에는 포위가 없습니다. 도시를 공격하거나(“1군 루앙 공성”) 그 지방으로 이동하세요.'
wrong-role: '“{{word}}”: 이 명령에 맞지 않으며, 조사를 빼면 뜻이 달라집니다. 자국이 할 일만 쓰세요.'
whose-treaty: '두 나라 사이의 조약인지, 자국이 각 나라와 맺는 조약인지 알 수 없습니다. 나라마다 한 줄씩 쓰고, 메모는 //로 시작하세요.'
not-yours: '“{{word}}”의 행동은 그 나라의 플레이어만 명령할 수 있습니다. 메모는 //로 시작하세요.'
which-army: '어느 군입니까({{or armies}})? 번호를 쓰세요.'
which-force: '어디에 모집합니까({{or forces}})? 하나를 쓰세요.'
which-fleet: '어디에서 출항합니까({{or places}})? 하나를 쓰세요.'
which-place: '어디에서 창설합니까({{or places}})? 하나를 쓰세요.'
each-or-all: '각각인지 합쳐서인지 알 수 없습니다. “각각”을 쓰거나 한 줄에 하나씩 쓰세요.'
build-or-demolish: '{{place}}에는 이미 그 건물이 있습니다: {{building}}. “건설” 또는 “철거”를 쓰세요. 메모는 //로 시작하세요.'
leads-none: '{{person}}: 지휘하는 군이 없습니다. 군 번호를 쓰세요.'
leads-other: '{{person}}: {{army}}군의 지휘관인데 다른 군이 적혀 있습니다. 하나만 쓰거나 별도의 줄에서 임명하세요.'
no-free-slot: '새 군을 만들 수 없습니다. 군 자리 {{limit}}개가 모두 찼습니다.'
no-mercenary: '이 병종의 용병은 없습니다: {{unit}}.'
no-fleet-there: '{{place}}에 아군 군함이 없습니다.'
fixed-term: '이 조약의 기간은 항상 {{turns}}턴입니다. 그 기간을 쓰거나 기간을 빼세요.'
victory-alone: '“승리하면”은 바로 위의 이동을 같은 군으로 이어갈 때만 쓸 수 있습니다. 다른 명령에는 조건을 붙일 수 없습니다.'
holds-and-moves: '{{army}}군에 대기와 이동을 함께 명령했습니다(이 줄과 {{line}}번째 줄). 하나만 남기세요.'
holds-elsewhere: '{{army}}군의 위치는 {{place}}입니다(적힌 곳: {{other}}). 그곳으로 이동시키거나 장소를 고치세요.'
raised-empty: '군에는 병력이 있어야 합니다. “{{army}}군에 창병 2 모집” 같은 줄을 추가하세요.'
changed-roles: '조사를 무시하지 않으므로 “잉글랜드에서 20 지불”은 거부됩니다. 강화는 할양이라고 쓴 경우에만 지방을 넘깁니다. 서로 다른 곳의 두 군을 한곳으로 보내면 따로 이동합니다.'
recruit-late: 모집과 보충은 첫 이동이나 약탈({{line}}번 줄)보다 앞에 와야 합니다. 이 줄을 위로 옮기세요.
no-slot: '{{army}}군은 만들 수 없습니다. 군 번호는 1~{{limit}}입니다.'
no-army: '{{army}}군이 없습니다{{#if armies}}(현재: {{armies}}){{/if}}. 새로 만들려면 모집 장소를 쓰세요: “…에서 {{army}}군에 창병 2 모집”.'
start-apart: '{{armies}}군은 함께 이동할 수 없습니다. 각각 {{place}}, {{other}}에 있습니다. 먼저 한곳에 모으세요.'
wrong-start: 이 줄에서 {{army}}군의 위치는 {{josa from "이/가"}} 아니라 {{place}}입니다. 출발지를 고치거나 빼세요.
already-there: 부대가 이미 {{place}}에 있습니다. 그 단계를 빼세요.
gap: '{{from}}에서 {{josa to "으로/로"}} 바로 갈 수 없습니다.{{#if route}} 최단 경로: {{join route " → "}}.{{/if}}'
sail-overland: '{{josa place "은/는"}} 지방입니다. 함대는 해역과 본국 도시로만 다닙니다.{{#if port}} {{port}} 아닌가요?{{/if}}'
odds-no-attack: '공격 측에 이 전투를 치를 유닛이 없습니다. 예: “창병 2, 석궁병 2”.'
odds-no-defence: 유닛도 요새도 없으면 전투가 일어나지 않습니다.
odds-ground: '지형은 {{ground}}, 전선 {{width}}{{#if forts}}, 요새 {{forts}}{{/if}}. 맑은 날씨 기준 전투점은 공격 측 {{num attack}}, 방어 측 {{num defence}}입니다.'
odds-attacker: '공격 측의 조직력, 사기, 전술, 보급은 {{nation}}의 것이며, 기량을 적지 않으면 지휘관은 없습니다.'
odds-no-crossing: '도하나 상륙은 넣지 않았습니다. 필요하면 ": 강", ": 해협", ": 상륙"을 덧붙이세요.'

# Why an order is skipped, or goes part of the way
no-money: 비용은 {{num price}}인데 국고에는 {{num money}}뿐입니다.
no-goods: '물자가 부족합니다: {{goods}}. 이번 턴에 산 물자는 턴이 끝나야 도착합니다.'
no-manpower: 인력 {{num needed}} 필요, 현재 {{num used}}/{{num ceiling}} 사용 중입니다.
no-damaged: '0.5 유닛은 손상된 {{josa unit "이/가"}} 있는 부대만 살 수 있습니다.'
no-offer: '{{units}}: 제안받지 않았습니다. 현재 제안: {{offers}}.'
over-limit: '{{unit}} 모집 한도는 턴당 {{num limit}}입니다{{#if used}}(이미 {{num used}} 모집){{/if}}.'
not-land: 배는 군이나 수비대에 넣을 수 없습니다. 조선소에서 건조하세요.
no-garrison: 수비대는 본국 도시에만 둘 수 있는데 {{josa place "은/는"}} 해당하지 않습니다.
garrison-full: '{{place}} 수비대는 턴당 {{num limit}}까지만 받습니다.'
no-muster: '{{place}}에서는 모집할 수 없습니다. 수도나 진영이 있는 본국 지역에서만 가능합니다.'
over-levy: '{{place}}의 징집 한도는 턴당 {{size}}입니다{{#if used}}(이미 {{num used}} 사용){{/if}}.'
army-elsewhere: '{{army}}군은 이미 {{place}}에 있습니다.'
army-gone: 그 시점에 {{army}}군이 없습니다.
army-at-sea: '{{army}}군은 바다에 있습니다.'
reinforce-type: '{{army}}군은 이미 보유한 종류의 정규군으로만 보충할 수 있습니다.'
reinforce-limit: 보충은 군마다 턴당 {{num limit}}까지입니다.
reinforce-losses: 보충은 손실을 넘을 수 없습니다. {{army}}군의 손실은 {{num losses}}입니다.
not-home: '{{josa place "은/는"}} 본국 지역(소유하고 통제하며 파괴되지 않은 곳)이 아닙니다.'
no-shipyard: '{{place}}에서는 {{josa unit "을/를"}} 건조할 수 없습니다. 군함은 조선소가, 상선은 부두·조선소·항구 중 하나가 필요합니다.'
far-zone: 상선은 아군 지방에 접한 해역으로만 가는데 {{josa place "은/는"}} 해당하지 않습니다.
ships-a-turn: 배는 턴당 {{num limit}}척까지 건조할 수 있습니다.
fleet-limit: 군함은 {{num limit}}척까지 보유할 수 있습니다.
no-units: '{{force}}의 병력은 {{units}}뿐입니다.'
same-force: 보내는 쪽과 받는 쪽이 같습니다.
apart: 같은 곳에 있어야 하는데 각각 {{place}}, {{other}}에 있습니다.
not-capital: 새 군은 수도 수비대만 편성할 수 있습니다.
not-controlled: '{{josa place "을/를"}} 통제하고 있지 않습니다.'
lead-captive: '{{josa person "은/는"}} {{nation}}의 포로입니다.'
lead-age: '{{josa person "은/는"}} {{age}}세라 지휘할 수 없습니다({{least}}세부터 {{most}}세까지).'
lead-female: '{{josa person "은/는"}} 지휘할 수 없습니다. 이 세계에서는 여성이 군을 이끌지 않습니다.'
lead-civil: '{{josa person "은/는"}} 문민 군주라 지휘할 수 없습니다.'
lend-limit: '{{#if limit}}턴당 {{num limit}}까지만 넘길 수 있습니다.{{else}}이 나라에는 용병 전통이 없습니다.{{/if}}'
lend-far: 병력은 이웃 나라에만 넘길 수 있는데 {{josa nation "와/과"}}는 접해 있지 않습니다.
lend-type: '{{josa unit "은/는"}} 넘길 수 없습니다. 용병 형태가 있는 정규군만 가능합니다.'
lend-unmet: '{{josa nation "이/가"}} 수락하지 않았거나 그쪽 {{army}}군이 그곳에 없습니다.'
stopped: '{{army}}군은 이번 턴에 상륙, 약탈 또는 공격 실패로 멈췄습니다.'
no-steps: '{{army}}군의 걸음이 모자랍니다({{used}}/{{steps}} 사용, {{needed}} 더 필요).'
no-transport: 수송 한도 {{num limit}} 중 {{num used}} 사용 중이라 {{num units}}만큼 더 실을 수 없습니다. 한도는 상선이 늘려 줍니다.
no-sea-range: 군은 턴당 해역 경계를 {{seaRange}}번까지만 넘습니다.
strait-closed: 적 군함이 {{from}}–{{to}} 해협을 막고 있습니다.
not-at-start: '{{army}}군은 {{place}}에 있는데 명령의 출발지는 {{from}}입니다.'
beaten: '{{place}} 공격이 격퇴되었습니다.'
city-razed: '{{josa place "은/는"}} 파괴되어 들어갈 수 없습니다.'
closed: '{{place}}에 들어갈 수 없습니다. {{josa nation "와/과"}} 전쟁, 동맹, 통행권 중 어느 것도 없습니다.'
no-ships: '그런 배가 없습니다. {{place}}에서 아직 항해하지 않은 군함: {{ships}}.'
sailed-far: 군함은 턴당 {{steps}}걸음까지 항해합니다.
wrong-site: '{{place}}에는 {{josa building "을/를"}} 지을 수 없습니다. {{#if (eq where "province")}}지방{{else if (eq where "city")}}도시{{else}}해안 도시{{/if}}에만 짓습니다.'
needs-trait: '{{josa building "은/는"}} “{{trait}}” 특성이 있는 나라만 지을 수 있습니다.'
already-built: '{{place}}에는 이미 {{josa building "이/가"}} 있습니다.'
not-built: '{{place}}에는 {{josa building "이/가"}} 없습니다.'
raze-unoccupied: 점령 중인 도시만 파괴할 수 있는데 {{josa place "은/는"}} 해당하지 않습니다.
raze-once: 도시는 턴당 하나만 파괴할 수 있습니다.
raze-piety: 파괴하려면 신앙심이 {{num least}}보다 높아야 하는데 현재 {{num piety}}입니다.
not-razed: 파괴된 자국 도시만 재건할 수 있는데 {{josa place "은/는"}} 해당하지 않습니다.
raid-barred: 약탈 전통이 있거나 포로가 아닌 약탈자를 둔 나라만 약탈할 수 있습니다.
raid-target: 다른 플레이어의 본국 지역만 약탈할 수 있는데 {{josa place "은/는"}} 해당하지 않습니다.
raid-relation: '{{josa place "은/는"}} 동맹국이나 적국의 땅이라 약탈할 수 없습니다.'
raid-again: '{{josa place "은/는"}} 이미 약탈당했습니다.'
raid-far: '{{from}}에서는 {{josa place "을/를"}} 약탈할 수 없습니다. 지방은 인접 지방에서, 해안은 인접 해역에서 칩니다.'
not-raided: '{{josa place "은/는"}} 약탈당한 상태가 아닙니다.'
no-army-there: '{{place}}에 아군이 없습니다.'
not-sea: '{{josa place "은/는"}} 해역이 아닙니다.'
repeated: 이미 내린 명령입니다.
not-a-player: 다른 플레이어의 나라여야 하는데 {{josa nation "은/는"}} 해당하지 않습니다.
no-such-state: '{{josa nation "은/는"}} 자국이거나 이미 탈락했습니다.'
already-known: '{{josa tactic "은/는"}} 이미 습득했습니다.'
no-xp: 경험치 {{num price}} 필요, 현재 {{num xp}}입니다.
in-truce: '{{josa nation "와/과"}} {{until}}턴까지 휴전 중입니다.'
at-war: 이미 {{josa nation "와/과"}} 전쟁 중입니다.
allied: '{{josa nation "와/과"}} 동맹입니다.'
not-allied: '{{josa nation "와/과"}} 동맹이 아닙니다.'
not-at-war: '{{josa nation "와/과"}} 전쟁 중이 아닙니다.'
not-at-peace: 동맹은 평시에만 맺거나 깰 수 있는데 {{josa nation "이/가"}} 전쟁 중입니다.
ally-unmet: '{{nation}}의 동맹 명령이 없었습니다.'
peace-unmet: '{{nation}}의 같은 조건 강화 명령이 없었습니다.'
peace-ai: '{{josa nation "은/는"}} AI 국가라 할양 없는 강화만 받아들입니다.'
peace-foreign: 양측의 지방만 할양할 수 있는데 {{josa place "은/는"}} 해당하지 않습니다.
peace-limit: '{{josa nation "은/는"}} 그만큼의 지방을 한 번에 병합할 수 없습니다.'
retreat-early: 퇴각 명령은 턴 시작에 적용되는데 그때는 {{army}}군이 없습니다. 다음 턴에 다시 보내세요.
fate-done: 실행했습니다.
fate-skipped: 건너뜀({{rule}}). {{reason}}
fate-halted: '{{place}}에서 멈춤({{rule}}). {{reason}}'

# Warnings and forecasts
warn-skip: 지금 상황대로면 이 명령은 건너뜁니다. {{reason}}
warn-halt: 지금 상황대로면 {{place}}에서 멈춥니다. {{reason}}
warn-hopeless: '{{place}} 공격은 알려진 방어(요새, 민병, 원주민, AI 군대)만으로도 어떤 날씨에서든 집니다.'
warn-no-warship: 턴이 끝날 때 {{place}}에 군함이 없어 아무 효과가 없습니다.
warn-deficit: 턴이 끝나면 국고가 {{num money}}입니다. 용병이 떠나고 부대의 전투력이 떨어집니다.
forecast-title: '{{place}}: {{nation}} 상대 전투'
forecast-points: 맑은 날씨 기준 아군({{ours}}) 전투점 {{num attack}}, 적({{theirs}}) 전투점 {{num defence}}.
forecast-guess: 외국 유닛은 수만 보이므로 구성은 추정입니다. 적 지휘관과 전술은 빠져 있고, 바다에서는 모든 배를 군함으로 칩니다.
forecast-unseen: 보이지 않거나 먼저 도착하는 부대는 계산에 없습니다.
forecast-later: 앞선 공격은 이긴 것으로 가정합니다.

# Orders as understood
said-move: '{{armies}}군 {{#if isJoint}}합동 {{/if}}이동: {{#if from}}{{from}} → {{/if}}{{first}}{{#if rest}} → {{join rest " → "}}{{/if}}'
said-hold: '{{army}}군 {{#if place}}{{place}}에서 {{/if}}대기'
said-raise: '{{place}}에서 {{army}}군 창설'
said-sail: '함대{{#if units}}({{units}}){{/if}} 항해: {{from}} → {{first}}{{#if rest}} → {{join rest " → "}}{{/if}}'
said-recruit: '{{#if place}}{{place}}에서 {{/if}}{{force}}에 {{units}} 모집'
said-reinforce: '{{army}}군에 {{units}} 보충'
said-transfer: '{{units}} 전속: {{from}} → {{to}}'
said-disband: '{{army}}군 해산'
said-assign: '{{josa person "을/를"}} {{army}}군 지휘관으로 임명'
said-lend: '{{army}}군의 {{units}} → {{nation}} {{theirArmy}}군에 용병으로 대여'
said-accept: '{{nation}}의 용병 수락'
said-launch: '{{place}}에서 {{units}} 건조{{#if zone}}, {{josa zone "으로/로"}} 파견{{/if}}'
said-build: '{{place}}에 {{building}} 건설'
said-demolish: '{{place}}의 {{building}} 철거'
said-raze: '{{place}} 파괴'
said-rebuild: '{{place}} 재건'
said-raid: '{{army}}군이 {{place}} 약탈'
said-restore: '{{place}} 질서 회복'
said-pirate: '{{place}}에서 해적질'
said-hunt: '{{place}}에서 해적 토벌'
said-buy: '{{goods}} 구매'
said-pay: '{{nation}}에 {{num amount}} 지불'
said-learn: '{{tactic}} 전술 습득'
said-war: '{{nation}}에 전쟁 선포'
said-ally: '{{josa nation "와/과"}} 동맹 체결'
said-break: '{{josa nation "와/과"}}의 동맹 파기'
said-transit: '{{nation}}에 통행 허가'
said-peace: '{{josa nation "와/과"}} 강화{{#if places}}({{places}} 할양){{/if}}'
said-retreat: '{{army}}군은 패배 시 {{#if place}}{{josa place "으로/로"}}{{else}}기본 규칙대로{{/if}} 퇴각'
said-claim: '{{#if places}}{{places}} 요구{{else}}영토 요구 없음{{/if}}'
said-pass: 패스

# The board page
pick-which: '무엇을 고를까요?'
pick-whom: '누구에게?'
pick-sum: '얼마를?'
pick-provinces: '어느 지방을?'
pick-their-army: '상대의 어느 군으로?'
priced: '{{thing}} ({{num price}})'
way: '{{place}}{{#if via}} ({{join via " → "}} 경유){{/if}}'
tap-group: '{{force}}'
tap-diplomacy: '외교'
tap-move: '{{armies}}군 {{#if isJoint}}합동 {{/if}}이동'
tap-hold: '대기'
tap-sail: '함대 항해'
tap-sail-some: '일부 함선 항해'
tap-recruit: '모집'
tap-raise: '이곳에 {{army}}군 창설'
tap-garrison: '수비대에 모집'
tap-reinforce: '손실 보충'
tap-transfer: '병력 전속'
tap-from-garrison: '수비대 병력 전속'
tap-lend: '용병으로 대여'
tap-disband: '해산'
tap-assign: '지휘관 임명'
tap-raid: '약탈'
tap-retreat: '패배 시 퇴각지 지정'
tap-anywhere: '기본 규칙대로'
tap-build: '건설'
tap-demolish: '철거'
tap-launch: '함선 건조'
tap-buy: '물자 구매'
tap-learn: '경험치로 전술 습득'
tap-pay: '다른 나라에 지불'
tap-accept: '용병 수락'
tap-war: '전쟁 선포'
tap-ally: '동맹 체결'
tap-break: '동맹 파기'
tap-transit: '통행 허가'
tap-cede: '{{josa nation "와/과"}} 영토 할양 조건으로 강화'
tap-claim: '요구할 지방 지정'

# Money and private notes
money-land: 영토 수입
money-trade: 상선 수입
money-weariness: 전쟁 피로(−{{num weary}}%)
money-troops: 육군 유지비
money-fleet: 함대 유지비
money-buildings: 건물 유지비
money-rounding: 반올림
money-default: 미지급
money-units: '모집: {{units}}'
money-goods: '구매: {{goods}}'
money-rebuild: '{{place}} 재건'
money-plunder: '{{place}} 전리품'
money-loot: '{{place}} 약탈'
money-piracy: '{{place}} 해적질'
money-paid: '{{nation}}에 지불'
money-received: '{{nation}}에서 받음'
note-order: '행동 순서: {{nations}}.'
note-private: '{{nation}} 전용. {{text}}'
note-city-cleared: '{{josa place "와/과"}} 함께 잃은 병력: {{units}}.'
note-lent: '{{nation}}의 용병이 {{army}}군에 들어왔습니다: {{units}}.'
note-hunt-empty: '{{place}}에서 해적과 싸우지 못했습니다.'
note-robbed: '{{place}}에서 상선이 해적에게 털려 수입이 없습니다. 같은 해역에 군함이 있으면 지킬 수 있습니다.'
note-piracy-empty: '{{place}}의 해적질은 소득이 없었습니다.'
note-unpaid: 국고가 비었습니다! 용병이 떠났고, 급료를 못 받은 부대는 다음 턴 전투에서 {{signed pct}}%를 받습니다.
note-offer: '한 턴 동안 용병을 고용할 수 있습니다: {{units}}, 비용 {{num price}}.'
note-stranded: '{{army}}군은 {{from}}에 머물 수 없어 {{josa to "으로/로"}} 옮겨졌습니다.'

# The chronicle
news-opening: 때는 {{year}}년. {{josa nations "이/가"}} 서로 이웃을 넘본다.
news-quiet:
  - 세월이 조용히 흐른다. 사관은 심심하다.
  - 칼은 녹슬고 밭은 여문다. 적을 일이 없다.
news-victory: '{{josa nation "이/가"}} 패권을 잡았다! 연대기는 여기서 끝난다.'
news-shared-victory: '{{josa nations "이/가"}} 패권을 나눠 가졌다. 연대기는 여기서 끝난다.'
news-no-winner: 남은 나라가 없어 패권은 누구에게도 돌아가지 않았다.
news-eliminated:
  - '{{josa nation "이/가"}} 마지막 지방을 잃고 지도에서 사라진다.'
  - '{{nation}}에는 한 뼘의 땅도 남지 않았다. 지도장이들이 한숨을 쉰다.'
news-annexed:
  - '{{josa nation "이/가"}} {{josa places "을/를"}} 병합한다.'
  - '{{josa places "이/가"}} {{nation}}의 손에 넘어간다.'
news-razed:
  - '{{josa nation "이/가"}} {{josa place "을/를"}} 잿더미로 만든다!'
  - '{{nation}}의 명으로 {{josa place "이/가"}} 불탄다! 돌 하나 남지 않았다.'
news-war:
  - '{{josa nation "이/가"}} {{other}}에 선전포고한다.'
  - '{{josa nation "이/가"}} {{other}}에 선전포고한다. 명분은 늘 그렇듯 지극히 정당하다.'
  - '{{nation}}의 사절이 {{other}}에 선전포고문을 전하고 서둘러 떠난다.'
news-war-joined:
  - '{{josa nation "이/가"}} {{josa ally "을/를"}} 편들어 {{josa other "와/과"}} 전쟁에 들어간다.'
  - '{{josa ally "와/과"}}의 동맹에 따라 {{nation}}도 {{josa other "와/과"}} 싸운다.'
news-alliance:
  - '{{josa nation "와/과"}} {{josa other "이/가"}} 동맹을 맺는다.'
  - '{{josa nation "와/과"}} {{josa other "이/가"}} 영원한 우의를 맹세한다. 이웃들은 얼마나 갈지 헤아린다.'
news-alliance-broken:
  - '{{josa nation "이/가"}} {{josa other "와/과"}}의 동맹을 깬다.'
  - '{{josa nation "와/과"}} {{other}}의 영원한 우의가 끝났다.'
news-transit: '{{josa nation "이/가"}} {{other}} 군대에 길을 열어 준다.'
news-liberated: '{{josa nation "이/가"}} {{josa place "을/를"}} 해방한다.'
news-raided:
  - '{{nation}}의 무리가 {{place}}에 들른다. 늘 그렇듯 빈손으로 가지는 않는다.'
  - '{{josa nation "이/가"}} {{josa place "을/를"}} 약탈한다. 선전포고는 없었다.'
news-restored: '{{josa nation "이/가"}} {{place}}의 질서를 회복한다.'
news-rebuilt: '{{josa nation "이/가"}} 폐허가 된 {{josa place "을/를"}} 재건한다.'
news-settled:
  - '{{josa place "이/가"}} {{nation}}의 땅이 된다. 주민의 뜻은 묻지 않았다.'
  - '{{josa nation "이/가"}} {{josa place "을/를"}} 완전히 차지한다.'
news-abandoned: '{{place}}에서 {{nation}} 군대가 사라지자 주민들이 옛 방식으로 돌아간다.'
news-freed: '{{nation}}의 {{josa person "이/가"}} 포로 생활을 마치고 돌아온다.'
news-captured:
  - '{{nation}}의 장수 {{josa person "이/가"}} 포로가 된다.'
  - '{{nation}}의 장수 {{josa person "이/가"}} 미처 달아나지 못하고 붙잡힌다.'
news-ruler-captured: '{{nation}}의 군주 {{josa person "이/가"}} 포로가 된다!'
news-capital-falls: '{{other}}의 수도 {{josa place "이/가"}} {{nation}}의 손에 떨어진다!'
news-walkover:
  - '{{josa nation "이/가"}} 싸움 없이 {{josa place "을/를"}} 차지한다.'
  - '{{nation}} 군대가 아무 저항 없이 {{place}}에 들어간다.'
news-end-treaty:
  - '{{josa nation "와/과"}} {{josa other "이/가"}} 강화를 맺는다.'
  - '{{josa nation "와/과"}} {{josa other "이/가"}} 화평에 합의한다. 양쪽 모두 승전을 축하한다.'
news-end-ruler: '{{josa nation "이/가"}} {{josa other "와/과"}}의 전쟁에서 이긴다. 포로가 된 군주는 내미는 대로 서명한다.'
news-end-capital:
  - '{{josa nation "이/가"}} {{other}}의 수도를 지켜 내고 전쟁에서 이긴다.'
  - '{{josa other "은/는"}} 수도를 되찾지 못한다. 전쟁은 {{nation}}의 승리로 끝난다.'
news-end-provinces: '{{josa nation "와/과"}} {{other}}의 오랜 전쟁이 끝난다. 더 많은 땅을 쥔 {{josa nation "이/가"}} 조건을 정한다.'
news-end-draw:
  - '{{josa nation "와/과"}} {{josa other "이/가"}} 지쳐서 휴전한다. 국경은 그대로다.'
  - '{{josa nation "와/과"}} {{other}}의 전쟁이 흐지부지 끝난다. 왜 싸웠는지 아무도 기억하지 못한다.'
news-battle: '{{story}}{{#if sequel}} {{sequel}}{{/if}}'
news-retreat:
  - 살아남은 이들은 {{josa place "으로/로"}} 물러난다.
  - 패잔병은 {{josa place "으로/로"}} 달아난다.
news-surrender:
  - 살아남은 이들은 포로가 된다.
  - 물러날 곳 없는 패자들이 무기를 내려놓는다.
news-wiped-out:
  - 패자 가운데 살아남은 이는 없다.
  - 패전을 전할 사람조차 없다.
news-won-field:
  - '{{josa nation "이/가"}} {{place}}에서 {{other}} 군대를 격파한다.'
  - '{{#if person}}{{josa person "이/가"}} 이끄는 {{/if}}{{nation}} 군대가 {{josa place "으로/로"}} 쳐들어가 {{other}} 군대를 무너뜨린다.'
  - '{{place}}에서 {{josa nation "와/과"}} {{other}}의 군대가 맞붙는다. 전장은 {{nation}}의 것이 된다.'
news-lost-field:
  - '{{josa other "이/가"}} {{place}}에서 {{nation}}의 공격을 물리친다.'
  - '{{#if person}}{{josa person "이/가"}} 이끄는 {{/if}}{{nation}} 군대가 {{josa place "을/를"}} 치다 실패한다. 물론 날씨 탓이다.'
  - '{{place}}에서 {{nation}}의 공세가 꺾인다. {{other}}의 병사들은 물러서지 않았다.'
news-won-storm:
  - '{{josa nation "이/가"}} {{josa place "을/를"}} 강습해 함락한다.'
  - '{{nation}}의 병사들이 {{josa place "으로/로"}} 밀려든다. {{other}}의 저항은 끝났다.'
  - '{{josa place "이/가"}} 공성을 버티지 못하고 {{nation}}에 넘어간다.'
news-lost-storm:
  - '{{josa place "이/가"}} {{nation}}의 강습을 막아 낸다.'
  - '{{josa nation "이/가"}} {{josa place "을/를"}} 공격하지만 사다리가 짧았다.'
news-won-landing:
  - '{{nation}} 군대가 싸우며 {{place}}에 상륙한다.'
  - '{{nation}}의 상륙군이 해안을 쓸고 {{josa place "을/를"}} 차지한다.'
news-lost-landing:
  - '{{nation}}의 {{place}} 상륙이 실패한다.'
  - '{{nation}} 군대가 {{place}}에 상륙하려 하지만 해안에서 적이 기다리고 있었다.'
news-won-natives:
  - '{{josa nation "이/가"}} {{place}}에 쳐들어가 원주민을 물리친다.'
  - '{{place}} 주민들이 무기를 들고 {{nation}} 군대를 맞는다. 소용없었다.'
news-lost-natives:
  - '{{place}} 주민들이 {{nation}} 군대를 쫓아낸다.'
  - '{{nation}}의 {{place}} 원정은 망신으로 끝난다. 원주민이 더 강했다.'
news-won-militia:
  - '{{josa nation "이/가"}} {{place}}에 쳐들어가 {{other}} 민병을 흩어 버린다.'
  - '{{place}} 민병이 {{nation}} 군대에 맞서다 무너진다.'
news-lost-militia:
  - '{{place}} 민병이 {{nation}}의 침공을 물리친다.'
  - '{{nation}} 군대가 {{place}}에서 한낱 민병에게 진다. 궁정에서는 아무도 입에 올리지 않는다.'
news-won-forts: '{{josa nation "이/가"}} {{place}}에 있는 {{other}}의 요새를 함락한다.'
news-lost-forts: '{{nation}} 군대는 {{place}}의 요새를 넘지 못한다.'
news-won-sea:
  - '{{nation}} 함대가 {{place}}에서 {{other}} 함대를 꺾는다.'
  - '{{place}} 해전에서 {{josa nation "이/가"}} {{josa other "을/를"}} 이긴다.'
news-lost-sea:
  - '{{other}} 함대가 {{nation}}의 배를 {{place}}에 들이지 않는다.'
  - '{{nation}}의 배들이 {{place}}에 들어섰다가 {{other}} 함대를 만나 후회한다.'
news-won-raid: '{{place}} 수비군이 {{nation}}의 약탈자들을 막지 못한다.'
news-lost-raid:
  - '{{josa other "이/가"}} {{josa place "을/를"}} 노린 {{nation}}의 약탈을 물리친다.'
  - '{{nation}}의 약탈자들이 {{place}}에 혹 떼러 갔다가 혹을 붙인다.'
news-won-clash: 전쟁이 터졌을 때 {{josa nation "와/과"}} {{other}}의 부대는 {{place}}에 함께 있었다. 먼저 친 {{josa nation "이/가"}} 이긴다.
news-lost-clash: 전쟁이 터졌을 때 {{josa nation "와/과"}} {{other}}의 부대는 {{place}}에 함께 있었다. {{josa nation "이/가"}} 먼저 쳤으나 {{josa other "이/가"}} 이긴다.
news-won-hunt: '{{nation}} 함대가 {{place}}에서 해적을 격파한다. 선창에서 {{other}}의 깃발이 나온다.'
news-lost-hunt: '{{nation}} 함대가 {{place}}에서 해적을 찾아냈으나 패한다. 그래도 그들이 {{other}} 소속임은 드러났다.'
news-built: '건설: {{works}}.'
news-demolished: '철거: {{works}}.'

# Battle logs
log-title: '{{place}}({{ground}}, {{weather}}): {{winner}} 승리'
log-approach: '{{from}}에서 온 {{#if isRaid}}약탈{{else if isLanding}}상륙{{else if isStorm}}공성{{else}}공격{{/if}}.'
log-clash: '조우전: 개전 시 적과 같은 곳에 있었습니다. 요새와 민병은 참여하지 않습니다.'
log-hunt: 해적 토벌.
log-weather: '날씨: {{weather}}{{#if favoured}}({{favoured}} 측){{/if}}. 주사위:'
log-attack: '공격: {{nation}}'
log-defence: '방어: {{nation}}'
log-outcome: 결과
troop-army: '{{nation}} {{army}}군'
troop-garrison: '{{nation}} 수비대'
troop-fleet: '{{nation}} 함대'
troop-militia: '{{nation}} 민병'
troop-natives: 원주민
log-troop: '{{troop}}: {{units}}.'
log-leader: '지휘관 {{person}}: 기량 {{skill}}{{#if perk}}, {{perk}}{{/if}}.'
log-stack: '{{units}} × {{value}} = {{total}}{{#if terms}} (전력 {{num strength}}, {{terms}}){{/if}}'
log-idle: '{{units}}: 여기서는 쓸모가 없습니다.'
log-factor: '{{label}} ×{{amount}}'
log-bonus: '{{label}} {{signed amount}}'
log-percent: '{{label}} {{signed amount}}%'
log-walls-alone: 병력 없이 요새만 싸웁니다.
log-base: 기본치 {{base}}. 전선 {{num front}}/{{num width}}.
log-percentages: '보정: {{terms}}{{#if isFloor}}; 합계는 {{num percent}}% 아래로 내려가지 않습니다{{/if}}.'
log-flats: '추가: {{terms}}.'
log-sum: '{{base}} × {{factor}}{{#if flat}} + {{flat}}{{/if}} = 전투점 {{num points}}'
log-verdict: '전투점 {{num won}} 대 {{num lost}}: {{nation}} 승리.'
log-tie: 전투점 {{num won}} 동점. {{#if hasMorale}}사기가 높은{{else}}방어한{{/if}} {{nation}} 승리.
log-row: '비율 {{num ratioFrom}} 이상: 패자는 유닛의 {{num loserPct}}%, 승자는 적은 쪽 유닛 수의 {{num winnerPct}}%를 잃습니다.'
log-pursuit: 추격으로 {{nation}}의 손실이 {{num count}} 늘어납니다.
log-losses: '{{troop}}: 전사 {{#if killed}}{{killed}}{{else}}없음{{/if}}{{#if captured}}; 포로 {{captured}}{{/if}}{{#if scattered}}; 와해 {{scattered}}{{/if}}{{#if left}}; 잔존 {{left}}{{/if}}{{#if refuge}}; {{josa refuge "으로/로"}} 퇴각{{/if}}.'
log-xp: '{{nation}}: 경험치 {{signed xp}}.'
log-taken-with-army: '{{josa person "은/는"}} 군을 잃고 포로가 됩니다.'
log-capture: '{{person}} {{#if isCaptured}}포로가 됨{{else}}탈출{{/if}}({{target}} 이상이면 포로). 주사위:'
term-afloat: 승선 중
term-blockade: 봉쇄
term-combined: 제병 협동
term-commander: 지휘관
term-desert: 사막에서 공격
term-enemy: 적의 {{name}}
term-escort: 함대 지원
term-fort: '{{name}}'
term-landing: 상륙
term-org: 조직력
term-own: '{{name}}'
term-river: 도하
term-strait: 해협
term-supply: 보급
term-terrain: 지형
term-unpaid: 급료 체불
term-weather: 날씨
term-width: 전선 초과

# The balance sheet and the rankings
sheet-treasury: 국고와 턴 예산
sheet-state: 국가 현황
sheet-armies: 군
sheet-ways: 각 군의 인접 지역
sheet-stations: 수비대와 함선
sheet-commanders: 지휘관
sheet-sightings: 시야 안의 외국 부대
sheet-units: 모집
sheet-needs: 유닛 소요
sheet-offers: 고용 가능한 용병
sheet-goods: 물자
sheet-places: 영토
sheet-treaties: 전쟁과 조약
sheet-buildings: 건물
sheet-tactics: 전술
sheet-lands: 영토 순위
sheet-incomes: 영토 수입 순위
sheet-cities: 대도시 순위
sheet-wars: 진행 중인 전쟁
sheet-alliances: 동맹
column-age: 나이
column-army: 군
column-building: 건물
column-city: 도시
column-first: 시작 턴
column-fort: 방어
column-good: 물자
column-goods: 물자
column-ground: 지형
column-item: 항목
column-last: 마지막 턴
column-levy: 징집
column-limit: 한도
column-manpower: 인력
column-money: 금액
column-name: 이름
column-nation: 나라
column-parties: 당사국
column-place: 위치
column-price: 가격
column-provinces: 지방 수
column-size: 규모
column-skill: 기량
column-status: 상태
column-steps: 걸음
column-stock: 재고
column-strength: 전력
column-tactic: 전술
column-total: 유닛 수
column-treaty: 관계
column-unit: 유닛
column-units: 구성
column-upkeep: 유지비
column-value: 값
column-xp: 경험치
column-yield: 턴당
row-treasury: 국고
row-net: 턴 순수입
row-capital: 수도
row-manpower: 사용 인력
row-weariness: 전쟁 피로
row-xp: 군사 경험치
row-org: 조직력
row-naval-org: 해군 조직력
row-morale: 사기
row-supply: 보급 한도
row-width: 전선 폭 보너스
row-armies: 군 수
row-transport: 수송량
row-sea-range: 항해 거리
row-fleet: 군함
row-ships: 턴당 건조 수
row-annex: 전쟁당 병합 한도
row-lend: 턴당 대여 한도
row-piety: 신앙심
row-traits: 특성
row-raid: 약탈 가능
row-raze: 파괴 가능
row-unpaid: 급료 체불
cell-army: '{{army}}군{{#if person}}({{person}}){{/if}}'
cell-units: '{{units}}{{#if losses}}; 손실 {{num losses}}{{/if}}'
cell-unit: '{{unit}}'
cell-zone: '{{place}}(해역 {{number}})'
cell-city: '{{place}}(도시)'
cell-person: '{{person}}{{#if isRuler}}, 군주{{/if}}{{#if perk}}, {{perk}}{{/if}}'
cell-free: 지휘 가능
cell-capital: 수도
cell-razed: 파괴됨
cell-raided: 약탈당함
cell-held: 점유 {{held}}/{{holdTurns}}턴
cell-occupied: '{{nation}} 점령'
cell-alliance: 동맹
cell-war: 전쟁
cell-truce: 휴전
cell-transit-given: 통행 허가함
cell-transit-got: 통행 허가받음
cell-learned: 습득함
cell-affordable: 습득 가능
survey-zone: '해역 {{number}}'
survey-size: '규모 {{size}}'
survey-width: '전선 {{width}}'
survey-good: '산물 {{good}}'
survey-natives: '원주민 병력 {{units}}'
survey-river: '강 건너 {{places}}'
survey-strait: '해협 건너 {{places}}'
survey-held: '{{held}}턴째 점유'
survey-militia-spent: 민병대 소진
survey-unseen: 시야 밖이라 외국 병력은 알 수 없음
survey-army: '{{army}}{{#if person}}({{person}}, 기량 {{skill}}){{/if}}: {{units}}'
survey-sighted: '부대 {{num total}}'

# For a newcomer
primer-goal: 당신의 나라는 {{nation}}, 수도는 {{home}}입니다. 지방 {{victoryProvinces}}개를 먼저 차지하면 이기고, {{lastTurn}}턴이 끝나면 영토 규모가 가장 큰 나라가 이깁니다.
primer-turn: 모두 같은 기한까지 비밀리에 명령을 냅니다. 그 뒤 추첨한 순서대로 각 나라의 명령을 위에서부터 실행합니다. 실행할 수 없는 명령은 비용 없이 건너뜁니다. 병력, 가격, 한도는 현황표에 있습니다.
primer-orders: '한 줄에 명령 하나씩, 모집을 먼저 쓰고 이동을 나중에 쓰세요: “… 수비대에 궁병 1 모집”, “1군 …로 이동”. 군은 수도나 진영에서 모집합니다. 보병은 턴당 3걸음, 기병은 4걸음을 갑니다.'
primer-war: 주인 없는 지방(지도의 크림색)은 원주민을 물리치고 군으로 세 턴 지키면 얻습니다. 남의 땅에 들어가려면 전쟁을 선포하세요. 전투는 전투점이 높은 쪽이, 전쟁은 적의 수도를 지키거나 군주를 사로잡은 쪽이 이깁니다. 명령을 점검하면 전투마다 승률이 나옵니다.
primer-credits: 멜키오르의 패권은 그 진행자들과 플레이어들이 만든 게임입니다(github.com/AllainDM/dipaeu26). 이 심판은 비공식이며 지도, 경제, 손실표는 자체 제작입니다.
help-writing: 동사는 어디에 와도 되고, 제목은 그 아래 줄에 적용됩니다. 메모는 // 뒤에 씁니다. 빈 턴은 “패스”.
help-raising: '모집(모든 이동보다 먼저): “파리에서 3군에 창병 2, 궁병 1 모집”, “랭스 수비대에 궁병 1 모집”, “1군에 창병* 1 고용”, “1군에 창병 1 보충”.'
help-regrouping: '재편: “1군에서 파리 수비대로 궁병 1 전속”, “2군 해산”, “필리프를 1군에 임명”, “1군에서 잉글랜드 2군으로 창병 2 대여”, “제국의 용병 수락”.'
help-moving: '이동과 공격: “1군 노르망디 -> 루앙으로 이동”, “1군과 2군 노르망디 공격”, “1군 해역 4 -> 웨식스로 이동”.'
help-ships: '함대: “런던에서 중선 1 건조”, “런던에서 상선 1 건조, 해역 4로”, “함대 해역 4에서 해역 3으로 항해”.'
help-raids: '약탈: “1군 피카르디 약탈”, “피카르디 질서 회복”, “해역 4에서 해적질”, “해역 4에서 해적 토벌”.'
help-works: '지출: “랭스에 석조 성벽 건설”, “노르망디 성채 철거”, “루앙 파괴”, “루앙 재건”, “무기 2 구매”, “잉글랜드에 20 지불”, “매복 습득”.'
help-treaties: '외교: “플랑드르에 전쟁 선포”, “카스티야와 동맹”, “카스티야와 동맹 파기”, “잉글랜드에 통행 허가”, “잉글랜드와 강화, 노르망디 할양”.'
help-standing: '상시 명령(언제든지): “1군 샹파뉴로 퇴각”, “노르망디, 아키텐 요구”.'
help-civil: 종교, 문화, 연구 등 내정은 진행자가 맡습니다. 그런 줄은 “gm:”으로 시작하면 진행자에게 전달됩니다.

# For the web pages
game-name: 멜키오르의 패권
game-blurb: 모든 국가가 동시에 명령을 내리는 러시아 포럼 전략 게임.
