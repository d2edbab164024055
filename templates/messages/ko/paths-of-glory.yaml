# Parts of sentences
card: '{{id}} 「{{title}}」'
counter: '{{unit}}'
counter-reduced: '({{unit}})'
several: '{{unit}} {{count}}개'
force-from: '{{place}}의 {{force}}'
pool-points: '{{pool}} {{num points}}'
cost-item: '{{place}} {{cost}}'
mode-ops: 작전
mode-sr: 전략이동
mode-rp: 보충
mode-event: 이벤트
commitment-mobilization: 동원
commitment-limited: 제한전
commitment-total: 총력전
duty-none: 없음
duty-ah: 오스트리아-헝가리 유닛이 공격해야 함
duty-ah_it: '오스트리아-헝가리 유닛이 이탈리아군, 이탈리아 안의 지역, 또는 이탈리아를 거쳐 보급받는 유닛을 공격해야 함'
duty-tu: 오스만 유닛이 공격해야 함
duty-ge: 독일 유닛이 프랑스·벨기에·독일 안에서 영국·프랑스·벨기에·미국 유닛을 공격해야 함
duty-fr: 프랑스 유닛이 프랑스·벨기에·독일 안에서 독일군을 공격해야 함
duty-br: 영국 유닛이 프랑스·벨기에·독일 안에서 독일군을 공격해야 함
duty-it: 이탈리아 유닛이 공격해야 함
duty-ru: 러시아 유닛이 공격해야 함
duty-against-italy: 오스트리아-헝가리(대이탈리아)
effect-drm: 사격 주사위 {{signed drm}}
effect-no-trench: 참호 무시
effect-no-shift: 참호의 열 이동 무시
effect-first: 선제 사격
effect-army-table: 야전군 사격표 사용
effect-no-retreat: '방어측은 후퇴하지 않음'
effect-withdraw: '방어측은 한 스텝을 돌려받고 한 칸 철수'
effect-own-trench: '방어측은 1단계 참호에 있는 것으로 간주'
effect-free-hold: '방어측은 대가 없이 사수 가능'
effect-must-advance: '아무도 전진하지 않으면 1 승점 상실'
effect-no-combat: '사격 전에 전투 종료'
source-trench: 참호
source-sinai: 시나이에서 공격
source-declared: 선언

# Reading orders
a-card: 카드(cp12 또는 12)
a-mode: 작전, 전략이동, 보충, 이벤트 중 하나
a-force: '"출발"과 지역 또는 "투입"과 유닛'
a-bracket: 닫는 괄호
a-condition: 지형, "참호 1", "요새 2", "측면공격 +1", "보정 +1", "방어측 보정 +1", "예비없음" 또는 전투 효과
no-such-card: 이 게임에는 {{id}} 카드가 없습니다. 손패는 지난 보고서에 나와 있습니다.
not-whole: '{{num number}}: 여기에는 +1, -2 같은 정수를 쓰십시오.'
too-many-units: 한 명령에는 유닛을 {{limit}}개까지만 쓸 수 있습니다.
too-many-names: 한 번에 보내는 명령에는 유닛, 지역, 카드를 모두 합쳐 {{limit}}개까지만 쓸 수 있습니다. 명령을 줄이십시오.
hold-one-unit: 사수에는 한 스텝만 듭니다. 유닛을 하나만 지정하십시오.
retreat-too-long: 후퇴는 최대 두 칸입니다. "후퇴 출발 지역 도착 첫째 도착 둘째"처럼 쓰십시오.
trench-levels: 참호 단계는 0, 1, 2 중 하나입니다.
two-players: 패스 오브 글로리는 두 명이서, 또는 혼자 봇을 상대로 합니다.
odds-need-forces: '공격 유닛과, 방어 유닛 또는 요새를 지정하십시오. 예: 공격 "ge1, 2 gec", 방어 "fr5", 조건 "요새 2".'
odds-attackers: '공격 측: {{force}}.'
odds-ground: '지형: {{terrain}}{{#if trench}}, 참호 {{trench}}{{/if}}{{#if fort}}, 요새 {{fort}}{{/if}}.'
odds-assumes: '예비대는 현재 그대로입니다. 카드와 측면공격은 콜론 뒤에 "측면공격 +1, drm +1"처럼 적어야 반영됩니다.'

# Refusals: naming units
enemy-unit: '{{id}}: 적 유닛입니다.'
say-where: '{{unit}}: 여러 곳에 있습니다({{where}}). "출발"과 지역으로 어느 것인지 밝히십시오.'
unit-nowhere: '이 명령을 수행할 수 있는 유닛이 없습니다: {{unit}}. 지역별 병력은 결산서에 있습니다.'
unit-not-there: '{{place}}에는 이 명령을 수행할 수 있는 유닛이 없습니다: {{unit}}.{{#if there}} 그곳의 유닛: {{there}}.{{/if}}{{#if where}} 이 유닛이 있는 곳: {{where}}.{{/if}}'
nobody-there: '{{place}}에는 아군 유닛이 없습니다.'
moves-twice: '행동 시작 때 {{place}}의 유닛: {{there}}. 유닛은 한 행동에 한 번만 움직이므로 이 줄에 쓸 유닛이 남아 있지 않습니다: {{unit}}.'
attacks-twice: '{{place}}의 유닛: {{there}}. 이 공격에 쓸 수 없는 유닛: {{unit}}. 유닛은 한 행동에 한 번만 이동하거나 공격합니다. 남은 유닛을 "투입" 뒤에 쓰십시오.'
unsupplied: '{{place}}에서 보급이 끊긴 유닛: {{force}}. 보급이 없으면 방어만 할 수 있으니 먼저 보급선을 여십시오.'

# Refusals: cards and actions
no-play: 행동에는 "카드 12 작전"이나 "카드 없음" 같은 줄이 하나 있어야 합니다. 아니면 "패스"하십시오.
two-plays: 한 행동은 카드 한 장 또는 패스 한 번이며, {{other}}번 줄에 이미 있습니다. 다음 행동은 차례가 오면 보내십시오.
opening-play: '전쟁은 「8월의 포성」으로 시작합니다: "카드 cp01 이벤트".'
opening-pass: 첫 행동의 패스는 공격 없이 cp01을 이벤트로 냅니다.
not-in-hand: '{{card}} 카드는 손패에 없습니다.{{#if hand}} 손패: {{hand}}.{{/if}}'
event-only: 동맹국만 총력전 상태인 동안 {{card}} 카드는 이벤트로 내거나 턴 끝에 버릴 수만 있습니다.
sr-twice: 이번 턴의 직전 행동이 전략이동이었습니다. 연속으로는 할 수 없습니다.
rp-twice: 이번 턴의 직전 행동이 보충이었습니다. 연속으로는 할 수 없습니다.
combat-card-event: '{{card}} 카드는 전투 카드입니다. 전투에서 사용하거나 작전, 전략이동, 보충으로 내십시오.'
event-too-early: '{{card}} 카드를 쓰려면 먼저 {{other}} 이벤트가 나와야 합니다.'
event-too-late: '{{other}} 이벤트가 이미 나왔으므로 {{card}} 카드는 쓸 수 없습니다.'
needs-ops: 이 명령에는 작전 점수가 필요합니다. 카드를 작전으로 내거나, 작전 점수를 주는 이벤트를 내십시오.
needs-sr: 재배치는 카드를 전략이동으로 냈을 때만 할 수 있습니다.
needs-arrivals: '"배치"는 유닛이 들어오는 이벤트에만 쓸 수 있습니다.'
needs-replacements: 회복, 재건, 버리기는 턴 끝에 합니다. 그때 따로 요청합니다.
only-replacements: 이번 턴의 행동은 끝났습니다. 회복, 재건, 버리기 명령이나 "패스"를 보내십시오.
not-on-card: '{{card}} 카드에는 더 배치할 {{josa unit "이/가"}} 없습니다.'
no-counter: '{{unit}} 카운터는 모두 이미 게임에 나와 있습니다.'
no-place: '{{josa unit "을/를"}} 놓을 곳이 없습니다. 아군이 지배하고, 포위되지 않았으며, 보급이 되고, 자리가 있는 등장 지역이 필요합니다.'
bad-place: '{{josa unit "은/는"}} {{place}}에 놓을 수 없습니다. 가능한 곳: {{where}}.'

# Refusals: activation and movement
too-few-ops: 이 명령들에는 작전 점수 {{cost}}점이 들지만({{items}}) {{ops}}점뿐입니다. 지역마다 가만히 있는 유닛까지 포함해 국적당 1점이 듭니다. 지역을 줄이거나 더 높은 카드를 내십시오.
ops-unspent: 작전 점수 {{ops}}점 중 {{cost}}점만 씁니다. 나머지는 사라집니다.
move-and-attack: 한 지역은 이동과 공격 중 하나로만 활성화합니다. {{josa place "은/는"}} {{other}}번 줄에서 다른 쪽으로 쓰였습니다.
near-east-once: 연합국은 한 행동에 근동 지역 한 곳에서만 공격할 수 있고, 이미 {{josa other "을/를"}} 썼습니다. {{josa place "은/는"}} 다음 행동으로 미루십시오.
not-activated: '{{josa place "은/는"}} 이번 행동에서 공격용으로 활성화되지 않았습니다.'
move-scattered: 함께 이동하는 유닛은 같은 지역에서 출발해야 합니다({{where}}). 지역마다 한 줄씩 쓰십시오.
too-far: '{{unit}}의 이동력은 {{movement}}인데 이 경로는 {{spaces}}칸입니다.'
not-adjacent: '{{josa from "와/과"}} {{josa to "은/는"}} 이어져 있지 않습니다. 인접 지역: {{neighbours}}. 이동할 때는 지나는 지역을 모두 쓰십시오.'
dashed-link: '{{josa unit "은/는"}} {{from}}–{{to}} 점선을 쓸 수 없습니다.'
closed-neutral: '{{josa place "은/는"}} 그 나라가 중립인 동안 닫혀 있습니다.'
closed-beach: '{{place}} 해안은 MEF의 교두보가 아니면 닫혀 있습니다.'
ban-near-east: '{{josa place "은/는"}} 근동 지역이라 {{josa unit "은/는"}} 들어가거나 공격할 수 없습니다. 군단과 근동 야전군만 가능합니다.'
ban-bef: '{{josa unit "은/는"}} 영국, 프랑스, 벨기에, 독일 안에서만 움직입니다. {{josa place "은/는"}} 그 밖입니다.'
ban-german-fort: '1턴에 러시아군은 {{place}} 같은 독일 요새 지역에 들어가거나 공격할 수 없습니다.'
ban-italy: 연합국이 총력전에 들어가기 전에는 이탈리아와 오스트리아-헝가리 야전군만 이탈리아에 들어갑니다. {{josa unit "은/는"}} {{into place}} 갈 수 없습니다.
ban-caucasus: 야전군은 캅카스와 포티·그로즈니 사이를 지날 수 없어 {{unit}}도 갈 수 없습니다. 군단은 가능합니다.
halt-coast: '「바다로의 경주」(cp08)나 전쟁 상태 4 전에는 {{josa place "을/를"}} 지나갈 수만 있고 멈출 수 없습니다.'
halt-alps: 연합국이 총력전에 들어가기 전에는 독일 야전군이 {{josa place "을/를"}} 지나갈 수만 있고 멈출 수 없습니다.
enemy-there: '{{place}}에는 적 유닛이 있습니다. 돌아가거나 공격하십시오.'
stop-at-fort: 포위되지 않은 {{place}} 요새에서는 멈춰야 합니다. 앞줄에서 먼저 포위하면 뒤의 유닛은 지나갈 수 있습니다.
stop-in-attack: '{{josa place "은/는"}} 공격용으로 활성화되어 지나갈 수만 있고 멈출 수 없습니다.'
overstacked: '{{place}}에 유닛이 너무 많아집니다({{force}}). 한 지역에는 셋까지만 둘 수 있습니다.'
weak-siege: '{{place}} 요새의 포위 병력이 모자랍니다. 야전군 하나나 군단 {{fort}}개를 두거나, 아예 비우십시오.'
ends-unsupplied: '이 이동 뒤 {{at place}} 보급이 끊깁니다: {{force}}. 턴 끝까지 보급이 없으면 제거됩니다.'
no-trenches-yet: 어느 한쪽이 「참호 구축」(ap12 또는 cp06)을 이벤트로 내기 전에는 참호를 팔 수 없습니다.
corps-cannot-dig: '참호는 야전군만 팔 수 있습니다. 야전군이 아닌 유닛: {{force}}.'
one-digger: '{{at place}}는 한 행동에 야전군 하나만 참호를 팔 수 있습니다.'
trench-deepest: '{{place}}의 참호는 이미 최고인 2단계입니다.'

# Refusals: attacks
no-target: '{{place}}에는 공격할 적 유닛이나 요새가 없습니다. 이동으로 들어가십시오.'
only-retreated: '{{place}}에는 이번 행동에 후퇴한 유닛만 있어 공격할 수 없습니다.'
attacked-twice: '{{josa place "은/는"}} 한 행동에 한 번만 공격할 수 있습니다. 공격 유닛을 한 줄에 모두 쓰십시오.'
besiegers-only: '{{place}} 요새는 포위 중이라 포위한 유닛만 공격할 수 있습니다.'
russian-fort: '「오버오스트」(cp11)나 전쟁 상태 4 전에는 독일군이 {{place}} 같은 러시아 요새 지역을 공격할 수 없습니다.'
summer-desert: '{{josa place "은/는"}} 사막입니다. 여름에는 사막으로도, 사막에서도 공격할 수 없습니다.'
siege-abandoned: '{{at place}} 밖으로 공격하려면 공격하지 않는 유닛만으로 요새 포위가 유지되어야 합니다.'
no-shared-space: 여러 나라({{nations}})가 함께 공격하려면 한 지역에서 각 나라의 유닛이 모두 참가해야 합니다. 먼저 한곳에 모으거나 한 나라로만 공격하십시오.
london-alone: 런던의 유닛은 프랑스나 벨기에에 있는 유닛과 함께만 공격할 수 있습니다.
nobody-left: 참가할 수 있는 유닛이 남아 있지 않습니다.
flank-needs-army: 측면공격에는 야전군이 필요합니다. "공격"으로 쓰십시오.
flank-needs-spaces: 측면공격은 두 지역 이상에서 공격해야 합니다. "공격"으로 쓰십시오.
flank-terrain: '{{place}}의 지형에서는 측면공격을 할 수 없습니다. "공격"으로 쓰십시오.'
flank-empty-fort: '{{place}}의 빈 요새에는 측면공격을 할 수 없습니다. "공격"으로 쓰십시오.'
flank-trench: '{{place}}에는 참호가 있어 측면공격을 할 수 없습니다. "공격"으로 쓰십시오.'

# Refusals: choices in a combat
enemy-card: '{{id}} 카드는 상대 덱의 카드입니다.'
not-combat-card: '{{card}} 카드는 전투 카드가 아닙니다.'
card-not-held: '{{card}} 카드는 손패에도 앞면 카드에도 없어 사용할 수 없습니다.'
card-used: '{{card}} 카드는 이번 라운드에 이미 사용했습니다.'
cards-barred: 보급이 끊긴 유닛이 있거나 빈 요새뿐인 방어측은 카드를 쓸 수 없습니다.
card-unfit: '{{card}} 카드는 이 전투에 맞지 않아 사용할 수 없습니다. {{lack}}'
ignored-under-attack: 공격 줄 아래의 명령은 {{place}} 전투에만 적용되며 이 명령은 거기서 무시됩니다. 상시 명령으로 삼으려면 "카드" 줄 위에 쓰십시오.
not-in-attack: '이 공격에 참가하지 않는 유닛은 무시됩니다: {{unit}}.'
advance-not-standing: 이 전진 명령은 공격 줄 아래에 써야 합니다. 상시 명령은 "전진 항상"과 "전진 없음"뿐입니다.
not-standing: '상시 명령이 될 수 없습니다. 상시 명령은 사용, 손실, 사수, 후퇴, 전진, 회피입니다.'
too-many-standing: 상시 명령이 한도인 {{limit}}개입니다. "초기화"를 보낸 뒤 필요한 것만 다시 보내십시오.
not-an-answer: 지금 열린 질문({{question}})에 대한 답이 아닙니다. "패스"하면 기본값을 따릅니다.
pass-and-answer: 답과 "패스" 중 하나만 보내십시오.
bad-losses: '손실 수치 {{lossNumber}}의 올바른 처리에 맞지 않는 스텝입니다: {{unit}}. 가능한 한 많이 채워야 하며 공격측은 우선 유닛이 먼저 받습니다. 가능한 답: {{join answers "; "}}.'
cannot-hold: 여기서는 사수할 수 없습니다. 참호나 험한 지형이 있고, 한 스텝을 더 잃어도 유닛이 남으며, 철수가 아니어야 합니다.
bad-holder: '그 유닛으로는 사수의 대가를 치를 수 없습니다. 가능한 유닛: {{force}}.'
bad-retreat: 그렇게는 후퇴할 수 없습니다. 보급되는 아군 지역을 우선으로 가장 좋은 지역을 골라야 하고, 자리가 있는 곳에서 멈춰야 합니다. {{join answers " "}}
bad-advance: '그렇게는 전진할 수 없습니다. 완전 전력인 공격 유닛만 스택 제한 안에서 {{into place}} 들어갑니다{{#if units}}: {{units}}{{/if}}.{{#if onward}} 더 가려면: {{or onward}}.{{else}} 더는 갈 수 없습니다.{{/if}}'

# Refusals: redeployment and replacements
too-few-sr: 여기까지의 재배치에 {{spent}}점이 들지만 카드는 {{points}}점입니다. 야전군은 4점, 군단은 1점입니다.
sr-unspent: 전략이동 {{points}}점 중 {{spent}}점만 씁니다. 나머지는 사라집니다.
sr-box: 재배치는 지역이나 예비로만 합니다.
already-there: '{{josa unit "은/는"}} 이미 {{place}}에 있습니다.'
army-to-reserve: 예비에는 군단만 둘 수 있습니다.
montenegro-only: 몬테네그로 군단은 체티네와 예비 사이에서만 재배치합니다.
arabs-stay: 아랍 북부군은 예비로 보낼 수 없습니다.
russia-only: 러시아군은 러시아 안에서만 재배치합니다.
lifts-siege: 이렇게 하면 {{place}}의 포위가 풀립니다. 앞줄에서 다른 포위 병력을 먼저 보내십시오.
not-friendly: '{{josa place "은/는"}} 적이 없는 아군 지역도, 아군이 포위한 요새도 아닙니다.'
would-be-unsupplied: '{{josa unit "은/는"}} {{at place}} 보급을 받을 수 없습니다.'
no-route: '{{josa unit "이/가"}} {{outOf from}} {{into place}} 갈 아군 경로가 없습니다. 해상으로는 러시아군이 아닌 군단만 항구에서 항구로 갑니다.'
no-depot: 예비의 {{josa unit "은/는"}} 보급되는 같은 국적 유닛이 있는 곳이나 자국의 수도·보급원으로만 갑니다. {{josa place "은/는"}} 해당하지 않습니다.
capital-lost: 적이 {{josa place "을/를"}} 지배하거나 포위한 동안 {{josa nation "은/는"}} 보충 점수를 쓰거나 예비를 오가는 재배치를 할 수 없습니다.
irreplaceable: '{{josa unit "은/는"}} 회복하거나 재건할 수 없습니다.'
too-few-rp: '{{unit}}에는 보충 {{num cost}}점이 필요하지만 {{pool}} 몫은 {{num held}}점 남았습니다. 야전군 스텝은 1점, 군단 스텝은 ½점이며 괄호를 치면 한 스텝만 재건합니다.'
rp-unspent: '{{pool}}의 보충 {{num points}}점이 쓰이지 않고 사라집니다.'
not-reduced: '{{place}}에는 회복할 그런 감소 유닛이 없습니다. 그곳의 유닛: {{there}}.'
not-eliminated: 제거된 유닛 중에 {{josa unit "이/가"}} 없습니다.
removed-for-good: '{{josa unit "은/는"}} 영구 제거되어 재건할 수 없습니다.'
cannot-discard: 전투 카드만 버릴 수 있습니다. {{card}} 카드는 전투 카드가 아닙니다.

# Orders as understood
order-play: '{{card}} 카드를 {{into mode}} 사용'
order-play-none: 카드 없이 작전 1점
order-pass: 패스
order-clear: 상시 명령 모두 취소
order-move: '이동: {{force}} → {{join path " → "}}'
order-entrench: '참호 구축: {{force}}'
order-attack: '{{place}} {{#if isFlank}}측면공격{{else}}공격{{/if}}: {{#if from}}{{from}}의 보급되는 모든 유닛{{else}}{{force}}{{/if}}'
order-activate: '공격용으로 활성화하고 목표는 나중에 선택: {{where}}'
order-redeploy: '{{into place}} 재배치: {{force}}'
order-place: '{{place}}에 배치: {{force}}'
order-restore: '완전 전력으로 회복: {{force}}'
order-rebuild: '{{#if place}}{{place}}에 {{/if}}재건: {{force}}'
order-discard: '버리기: {{cards}}'
order-for-space: '{{choice}} ({{place}} 전투)'
order-use: '{{#if cards}}조건이 맞으면 사용: {{cards}}{{else}}전투 카드 사용 안 함{{/if}}'
order-losses: '손실 순서: {{force}}'
order-hold: '한 스텝을 잃고 사수{{#if force}}: {{force}}{{/if}}'
order-retreat: '후퇴{{#if force}}: {{force}}{{/if}}{{#if path}} → {{join path " → "}}{{else}} (기본 경로){{/if}}'
order-advance: '{{#if isFarthest}}최대한 {{/if}}{{#if goal}}{{goal}}까지 {{/if}}전진: {{#if force}}{{force}}{{else}}가능한 모든 유닛{{/if}}'
order-no-advance: 전진 안 함

# What was declared in the stored turns of revision 1, which are still told
adjust-vp: 승점 {{signed amount}}
adjust-ops: 작전 점수 {{signed amount}}
adjust-rp: '{{pool}} 보충 점수 {{signed amount}}'
adjust-unit: '{{force}} → {{place}}'
adjust-flip: '뒤집기: {{force}}'
adjust-control: '{{josa place "을/를"}} {{josa side "이/가"}} 지배'
adjust-trench: '{{place}}의 참호 {{level}}단계'
adjust-fort: '{{place}} 요새 {{#if isDestroyed}}파괴{{else}}온전{{/if}}'
adjust-mo: 의무공세 달성
adjust-reveal: 상대 손패 확인

# Who is due
title-action: '게임 턴 {{turn}}({{date}}) {{round}}번째 행동: {{side}}'
title-replace: '게임 턴 {{turn}}({{date}}) 보충: {{side}}'
title-over: '게임 턴 {{turn}}({{date}}): 종전'
verdict: '{{side}} 승리. 승점은 {{num vp}}점입니다.'
task-opening: 전쟁을 시작하십시오. cp01을 이벤트로 내면 리에주를 점령하고, 이어서 ge1, ge2, ge3이 공격할 수 있습니다.
task-action: '6번 중 {{round}}번째 행동입니다. 카드 한 장을 내거나 패스하십시오.{{#if duty}} 의무공세(어기면 승점 1점): {{duty}}.{{/if}}'
task-replace: 턴이 끝납니다. {{#if pools}}보충 점수({{pools}})를 쓰고,{{else}}보충 점수는 없지만{{/if}} 필요 없는 전투 카드를 버릴 수 있습니다.
default-opening: 공격 없이 cp01을 이벤트로 냅니다.
default-action: 패스하며 카드는 그대로 둡니다.
default-replace: 보충 점수는 사라지고 카드는 그대로 둡니다.
question-cards: 전투 카드
question-evade: '회피'
question-losses: 손실
question-retreat: 후퇴
question-advance: 전진
question-attack: 추가 공격
question-ops: 카드의 작전
question-africa: 아프리카 전쟁
question-peace: 강화 제안
ask-cards: '{{place}} 전투에 어떤 전투 카드를 쓰시겠습니까? 가능한 답: {{join answers "; "}}.'
offer-use: '"사용 {{id}}"({{title}}: {{effects}})'
offer-no-cards: '"사용 없음"'
offer-losses: 손실 {{steps}}
offer-from: '{{units}} 출발 {{space}}'
offer-path: '{{#if ends}}{{josa first "을/를"}} 거쳐 {{or ends}}{{else}}{{first}}{{/if}}'
offer-onward: '"전진 도착 {{space}}"'
offer-routes: '{{force}}: {{#if routes}}{{join routes "; "}}. 예: "후퇴 도착 {{join example " 도착 "}}".{{else}}퇴로가 없어 후퇴하면 제거됩니다.{{/if}}'
ask-losses: '{{at place}} 손실 수치 {{lossNumber}}만큼 피해를 받아야 합니다. 참가 유닛: {{force}}. 어느 스텝을 잃으시겠습니까? 가능한 답: {{join answers "; "}}{{#if hasMore}} 등{{/if}}.'
ask-retreat: '{{outOf place}} {{spaces}}칸 후퇴해야 합니다. {{join answers " "}}{{#if holders}} 한 스텝을 더 잃고 버틸 수도 있습니다: "사수" 또는 "사수 투입"과 유닛(가능: {{holders}}).{{/if}}'
ask-advance: '{{into place}} 전진할 수 있는 유닛: {{force}}. 가능한 답: 모두 가려면 "전진"; 일부만 가려면 "전진" 뒤에 {{units}} 중에서 지정; {{#if onward}}{{join onward "; "}}; {{/if}}"전진 없음".{{#if isOwed}} 아무도 전진하지 않으면 카드 때문에 1 승점을 잃습니다.{{/if}}'
ask-attack: '활성화된 유닛이 아직 공격할 수 있는 곳: {{targets}}. 공격하지 않은 유닛: {{join ready "; "}}. 공격 명령이나 "패스"로 답하십시오.'
ask-ops: '{{#if cards}}상대 손패: {{cards}}.{{else}}상대 손패는 비어 있습니다.{{/if}} 이제 "카드" 줄 없이 작전 {{ops}}점을 쓰거나 "패스"하십시오.'
default-cards: 방어측의 일반 상시 명령을 따르고, 없으면 조건에 맞는 앞면 카드만 모두 쓰며 손패는 쓰지 않습니다.
default-evade: '일반 상시 명령을 따르고, 없으면 자리에 남아 싸웁니다.'
default-losses: 일반 상시 명령을 따르고, 없으면 야전군보다 군단이, 감소 유닛보다 완전 유닛이 먼저 손실을 받습니다.
default-retreat: 일반 상시 명령을 따르고, 없으면 적에게서 먼 쪽으로 후퇴하되 후퇴로 유닛을 잃게 될 때만 사수합니다.
default-advance: 일반 상시 명령을 따르고, 없으면 전진하지 않습니다.
default-attack: 더 공격하지 않습니다.
default-ops: 작전 점수를 쓰지 않습니다.

# The chronicle
story-outbreak: '{{date}}. 최후통첩의 시한이 지나고 유럽은 전쟁에 들어간다. 다들 성탄절 전에는 돌아오리라 믿는다.'
story-turn:
  - '{{date}}. 참모들이 새 지도를 펼친다.'
  - '{{date}}. 전쟁은 계속된다.'
  - '{{date}}. 예전 것과 꼭 닮은 새 작전 계획이 나온다.'
story-ended: 포성이 멎는다. {{josa side "이/가"}} 대전쟁에서 승리했다!
story-event:
  - '{{josa side "이/가"}} 신문 1면을 장식한다: 「{{title}}」.'
  - '{{side}} 진영에서 소식이 온다: 「{{title}}」.'
  - '{{side}}의 신문은 온통 한 가지 이야기다: 「{{title}}」.'
story-entered:
  - '{{josa nation "이/가"}} {{side}} 편으로 참전한다!'
  - '{{josa nation "이/가"}} 저울질 끝에 {{side}}에 가담한다!'
story-limited: '{{josa side "은/는"}} 단기전의 희망을 버리고 제한전 체제에 들어간다.'
story-total: '{{josa side "이/가"}} 총력전에 돌입한다. 모든 공장과 밭이 전선을 위해 돌아간다.'
story-joined:
  - '{{josa attacker "이/가"}} {{josa place "을/를"}} 공격한다. 전투는 아직 끝나지 않았다.'
  - '{{attacker}}의 포문이 {{josa place "을/를"}} 향해 열린다. 참모들은 전화기 곁을 지킨다.'
story-wiped-out:
  - '{{josa attacker "이/가"}} {{josa place "을/를"}} 덮치고, 수비군은 하나도 남지 않는다.'
  - '{{at place}} {{defender}}의 군대가 전멸한다.'
  - '{{attacker}}의 공세가 {{place}}의 수비군을 쓸어버린다.'
story-stormed:
  - '{{josa attacker "이/가"}} {{place}} 요새를 잔해로 만든다.'
  - '{{attacker}}의 중포가 {{place}} 요새를 침묵시킨다.'
story-fort-holds:
  - '{{josa attacker "이/가"}} {{place}} 요새를 포격하지만 콘크리트는 버틴다.'
  - '{{place}} 요새가 {{attacker}}의 강습을 견뎌 낸다.'
story-held:
  - '{{josa defender "은/는"}} {{at place}} 밀리지만 피로 진지를 지킨다.'
  - 한 치도 물러서지 말라는 명령에 {{place}}의 수비군은 물러서지 않는다. 치하받을 사람은 얼마 남지 않았다.
story-withdrew:
  - '{{josa defender "이/가"}} {{outOf place}} 질서 있게 빠져나간다.'
  - '{{at place}} {{attacker}}의 일격은 후위 부대만 때린다.'
story-beaten:
  - '{{josa attacker "이/가"}} {{at place}} 공세를 펴 방어선을 깨뜨린다.'
  - '{{josa defender "이/가"}} {{at place}} 패한다. 공보는 전선을 정리했다고 전한다.'
  - '{{josa attacker "이/가"}} {{at place}} 승기를 잡고 방어선이 흔들린다.'
story-spent:
  - '{{josa attacker "이/가"}} {{at place}} 우세했지만 땅은 얻지 못한다.'
  - '{{at place}} {{josa attacker "이/가"}} 이긴다. 다만 지도에는 아무 변화가 없다.'
story-repulsed:
  - '{{josa defender "이/가"}} {{at place}} 공격을 물리친다.'
  - '{{attacker}}의 {{place}} 공세는 철조망 앞에서 멎는다.'
  - '{{josa attacker "이/가"}} {{josa place "을/를"}} 공격했다가 쓴맛을 본다.'
story-drawn:
  - '{{josa attacker "이/가"}} {{at place}} 공격하지만 승부는 나지 않는다. 양측 모두 승리를 발표한다.'
  - '{{place}}의 전투는 어느 쪽의 우세도 없이 잦아든다.'
story-army-lost:
  - '{{josa unit "이/가"}} {{at place}} 최후를 맞는다. 다시는 편성되지 않을 것이다.'
  - '{{josa unit "이/가"}} {{at place}} 전투 서열에서 영영 지워진다.'
story-capital:
  - '{{place}} 함락! {{josa side "이/가"}} 적국의 수도를 차지한다.'
  - '{{josa side "이/가"}} {{place}}에 입성한다! 정부는 막차로 떠났다.'
story-taken:
  - '{{josa side "이/가"}} {{josa place "을/를"}} 점령한다.'
  - '{{side}}의 군대가 {{place}}에 들어선다.'
  - '{{josa place "이/가"}} {{side}}의 손에 넘어간다.'
story-gains:
  - '{{josa side "이/가"}} 차지한 곳: {{where}}.'
  - '{{side}}의 깃발이 오른 곳: {{where}}.'
story-cut-off: '보급이 끊겨 총성 없이 {{side}}에 넘어간 곳: {{where}}.'
story-fort-fell:
  - '{{place}} 요새가 함락된다.'
  - '{{place}} 요새에 백기가 오른다.'
story-landed: 연합국이 {{place}} 해안에 상륙한다!
story-beachhead-lost: '{{place}} 교두보가 바다로 밀려난다!'
story-starved:
  - 빵도 포탄도 떨어진 {{place}}의 고립 부대가 무기를 내려놓는다!
  - '{{at place}} 포위된 부대가 항복한다!'
story-dug:
  - '{{josa side "이/가"}} {{place}}에 참호를 판다.'
  - '{{at place}}는 삽이 소총을 대신한다.'
story-ops:
  - '{{side}}의 대열이 길 위에 있고 포는 잠잠하다.'
  - '{{josa side "이/가"}} 전열을 가다듬는다.'
story-sr:
  - '{{side}}의 철도가 밤낮없이 달린다.'
  - '{{josa side "이/가"}} 후방에서 병력을 옮긴다.'
story-rp:
  - '{{josa side "이/가"}} 또 한 차례 신병을 소집한다.'
  - '{{side}}의 보충대가 신병으로 찬다.'
story-passed:
  - '{{josa side "은/는"}} 기다린다. 전선은 이상 없다.'
  - '{{josa side "은/는"}} 보고할 것이 없다.'
story-replaced:
  - '{{josa side "이/가"}} 빈 대열을 채운다.'
  - '{{side}}의 부대에 보충병이 도착한다.'

# Notes
note-played: '{{#if card}}{{side}}: {{card}} 카드를 {{into mode}} 사용{{#if points}}({{points}}점){{/if}}.{{else}}{{side}}: 카드 없이 작전 1점.{{/if}}'
note-passed: '{{side}}: 패스.'
note-war-status: '{{side}}의 전쟁 상태 +{{gain}}, 현재 {{total}}.'
note-adjusted: '{{side}}의 조정: {{change}}{{#if reason}} ("{{reason}}"){{/if}}.'
note-arrived: '{{place}}에 도착: {{force}}.'
went-move: '이동: {{force}}, {{join path " → "}}.'
went-redeploy: '재배치: {{force}}, {{join path " → "}}.'
went-retreat: '후퇴: {{force}}, {{join path " → "}}.'
went-advance: '전진: {{force}}, {{join path " → "}}.'
note-trench-taken: '{{#if level}}{{place}}의 2단계 참호가 {{side}}의 1단계 참호가 됩니다{{else}}{{place}}의 참호가 점령되어 사라집니다{{/if}}(M6).'
note-skipped: '{{place}} 공격이 취소되었습니다(Q8). {{reason}}'
note-offensive-met: '{{josa side "이/가"}} 의무공세를 달성했습니다(G6).'
note-mandated: '{{side}}의 의무공세(주사위 {{die}}{{#if bonus}} + {{bonus}}{{/if}}): {{duty}}.'
note-starved: '{{at place}} 보급 두절로 제거: {{force}}. 이렇게 잃은 야전군은 영구 제거되며 군단으로 대체되지 않습니다(E1).'
note-restore: '{{at place}} 회복: {{force}}.'
note-rebuild: '{{place}}에 재건: {{force}}.'
note-discarded: '{{josa side "이/가"}} 버린 카드: {{cards}}.'
note-reshuffled: '{{side}}의 버린 카드가 덱으로 돌아갑니다.'
note-drew: '{{josa side "이/가"}} 카드 {{count}}장을 뽑습니다{{#if cards}}(본인에게만 공개): {{cards}}{{/if}}.'
note-revealed: '{{josa side "이/가"}} 상대의 손패를 봅니다{{#if cards}}: {{cards}}{{/if}}.'
note-vp: '승점: {{num was}} → {{num now}}.'
vp-offensive: '{{josa side "이/가"}} 의무공세를 하지 않았습니다: 승점 {{signed change}}(E4).'
vp-italy: '연합국이 총력전 중인데 이탈리아가 아직 중립입니다: 승점 {{signed change}}(E4).'
vp-us-army: '미국 야전군 하나가 끝내 오지 않았습니다: 승점 {{signed change}}(E4).'
vp-tsar: '차르가 끝내 몰락하지 않았습니다: 승점 {{signed change}}(E4).'
vp-bid: '진영 입찰: 승점 {{signed change}} (O1).'
rp-card: '{{pool}}: 카드'
rp-adjust: '{{pool}}: 조정'
rp-sedan: '{{pool}}: 프랑스 점령지'
rp-spent: '{{pool}}: 스텝 보충'
rp-lost: '{{pool}}: 미사용 소멸'
fate-done: 수행됨
fate-skipped: 취소됨. {{reason}}
fate-fought: '{{#if isWon}}전투 승리{{else}}전투 패배{{/if}}'
fate-drawn: 전투 무승부
fate-choice: '{{place}} 전투에서 가능한 만큼 반영됨'
fate-waiting: 질문의 답을 기다리는 중

# Logs
battle-won: '{{place}}: {{side}} 승리'
battle-drawn: '{{place}}: 무승부'
battle-open: '{{place}}: 전투 진행 중'
battle-over: '{{place}}: 전투 종료'
log-attackers: '공격 {{side}}: {{join force "; "}}.'
log-defenders: '방어 {{side}}: {{#if force}}{{force}}{{else}}유닛 없음{{/if}}. 지형: {{terrain}}{{#if fort}}, 요새 {{fort}}{{/if}}{{#if trench}}, 참호 {{trench}}단계{{/if}}.'
log-resumed: '전투가 이어집니다. 공격: {{#if attackers}}{{attackers}}{{else}}유닛 없음{{/if}}. 방어: {{#if defenders}}{{defenders}}{{else}}유닛 없음{{/if}}.'
log-flank-stands: '앞서 굴린 측면공격 주사위: {{die}} + {{bonus}}.'
log-shot-stands: '앞서 굴린 {{side}}의 사격 주사위: {{die}}, 손실 수치 {{loss}}.'
log-flank: '측면공격: {{at pin}} 견제, 다른 지역 보정 {{signed bonus}}, {{needed}} 이상 필요: {{#if isSuccess}}성공{{else}}실패{{/if}}.'
log-first: '{{josa side "이/가"}} 먼저 사격하고, 상대는 남은 병력으로 응사합니다.'
log-cards: '{{side}}의 전투 카드: {{cards}}.'
log-declared: '{{side}}의 선언: {{effects}}{{#if reason}} ("{{reason}}"){{/if}}.'
log-modifier: '{{source}} {{signed add}}'
log-aim: '{{side}} 사격: 전투력 {{strength}}, {{#if isArmyTable}}야전군{{else}}군단{{/if}} 사격표 {{base}}열{{#if shifts}}, 열 이동({{shifts}}) 후 {{column}}열{{/if}}.'
log-fire: '{{#if modifiers}}보정({{modifiers}}) 후 주사위 {{result}}, {{/if}}적에게 손실 수치 {{loss}}.'
log-silent: '{{josa side "은/는"}} 사격할 병력이 남지 않았습니다.'
log-step: '{{unit}} {{#if isDestroyed}}제거{{else}}감소{{/if}}{{#if paid}}(손실 {{paid}} 충당){{/if}}.{{#if corps}} 예비에서 대체: {{corps}}.{{/if}}'
log-unpaid: '{{side}}의 남은 손실 {{points}}점은 {{#if isFort}}요새를 파괴하기에{{else}}한 스텝에{{/if}} 모자라 적용되지 않습니다.'
log-retreated: '{{josa unit "은/는"}} 이번 행동에 이미 후퇴했으므로 손실이 1만 나와도 제거됩니다. 손실을 충당한 것으로 치지 않고 군단으로 대체되지도 않습니다.'
log-trapped: '{{josa unit "은/는"}} 자리가 있는 적법한 지역이 없어 후퇴를 마치지 못하고 제거됩니다.'
log-hold: 방어측이 한 스텝을 더 잃고 후퇴를 취소합니다.
doom-irreplaceable: '{{josa unit "은/는"}} 재건할 수 없는 유닛이라 영구 제거됩니다.'
doom-unsupplied: '{{josa unit "은/는"}} 보급이 끊긴 채 제거되어 영구 제거됩니다.'
doom-no-corps: 예비에 대체할 군단이 없어 {{josa unit "은/는"}} 영구 제거됩니다.
doom-trapped: 후퇴에 실패한 야전군은 영구 제거되며 군단도 남기지 않습니다.
log-refund: 철수로 {{josa unit "이/가"}} 한 스텝을 돌려받습니다.
log-fort-fell: 지켜 줄 유닛이 없어 남은 손실을 요새가 받고 영구히 파괴됩니다.
log-decided: '입힌 손실 수치는 공격측 {{inflicted}}, 방어측 {{suffered}}: {{#if winner}}{{winner}} 승리{{else}}무승부{{/if}}.'
log-retreat-1: 손실 수치 차이가 1이므로 방어측은 한 칸 후퇴해야 합니다.
log-retreat-2: 손실 수치 차이가 2 이상이므로 방어측은 두 칸 후퇴해야 합니다.
log-withdrawal: 방어측은 승패와 상관없이 한 칸 철수합니다.
log-card-face_up: '{{card}} 카드는 앞면으로 남아 다음 라운드에 다시 쓸 수 있습니다.'
log-card-discard: '{{card}} 카드는 버려집니다.'
log-card-out: '{{card}} 카드는 게임에서 빠집니다.'
log-asked: '{{side}}에 질문: {{question}}.'
log-left: '현재 {{place}}: {{#if force}}{{force}}{{else}}유닛 없음{{/if}}.'
ruling-first-loss: '손실이 일부 남더라도 첫 스텝은 반드시 이 유닛이 잃습니다: {{force}}. 공격측은 BEF 야전군, BEF 군단, MEF 또는 캅카스군, 호주 또는 캐나다 군단 순으로, 손실 수치를 넘지 않는 첫 유닛이 먼저 받습니다.'
ruling-no-defender-priority: 방어할 때는 먼저 손실을 받을 필요가 없습니다({{force}}). 손실 우선순위는 공격측에만 적용됩니다.
ruling-no-corps-first: 손실 수치를 정확히 채울 수 없고 예비에 대체 군단이 없는 야전군({{force}})이 있으므로, 그 야전군이 제거되는 쪽으로 손실을 받아야 합니다.
ruling-retreated-idle: '이번 행동에 이미 후퇴한 유닛은 방어에 전투력을 더하지 못합니다: {{force}}.'
ruling-no-full-attacker: 완전 전력인 공격 유닛이 남지 않아 방어측은 후퇴하지 않습니다.
ruling-no-retreat: '카드의 효과로 방어측은 대가 없이 자리를 지킵니다.'
ruling-free-hold: '방어측은 영국군을 상대로 참호를 사수하며 그 대가로 스텝을 잃지 않습니다.'
ruling-sure-flank: '측면공격이 주사위 없이 성공합니다.'
ruling-crossed-only: '{{josa place "은/는"}} 지나가기만 했으므로 지배권이 바뀌지 않습니다. 후퇴로는 마지막에 도착한 지역만 지배합니다.'
ruling-army-follows-corps: '이 군단은 방금 야전군을 대체한 것이므로 그 야전군도 후퇴에 실패한 것으로 보아 영구 제거됩니다: {{force}}.'
ruling-fort-stands: 빈 요새가 파괴되지 않았으므로 이겼더라도 전진할 수 없습니다.
ruling-advance-one: 전진은 {{at place}} 끝납니다. 방어측이 두 칸 후퇴했을 때만 더 갈 수 있고, 전멸했거나 한 칸 후퇴했을 때는 갈 수 없습니다.
ruling-advance-stopped: 전진은 {{at place}} 끝납니다. 후퇴 경로의 첫 지역이 열려 있을 때만 그곳까지 갈 수 있고, 험한 지형이나 포위되지 않은 요새에서는 멈춥니다.
ruling-advance-full-only: '완전 전력 유닛만 전진합니다. 남는 유닛: {{force}}.'
ruling-no-advance: 공격 유닛이 {{place}}에 들어가지 않았으므로 전투만으로는 지배권이 바뀌지 않습니다.
ruling-no-flank: 측면공격이 더는 불가능하여 일반 공격으로 진행합니다.
ruling-dropped: '더는 참가할 수 없는 유닛: {{force}}.'
title-trenches: 참호 구축
title-sieges: 포위전
log-dug: '{{unit}}, {{at place}} 참호 구축({{needed}} 이하 필요): {{#if level}}참호 {{level}}단계{{else}}실패{{/if}}.'
log-siege: '{{place}} 요새({{needed}} 이상이면 함락): {{#if hasFallen}}항복{{else}}버팀{{/if}}.'

# Forecasts
forecast-attack: '{{place}} 공격: {{force}}'
forecast-assumes: 여기서 승리란 방어측이 전멸하거나 후퇴해야 하는 경우, 또는 빈 요새가 파괴되는 경우입니다. 내 카드와 상대의 앞면 카드를 반영했고 각 전투를 첫 전투로 보고 계산했습니다.
forecast-may-hold: 여기서는 패한 방어측이 후퇴 대신 한 스텝을 더 잃고 버틸 수 있습니다(R2).
forecast-mandate: 이 공격으로 의무공세가 달성됩니다.
forecast-trench: '{{unit}}, {{at place}} 참호 구축'
forecast-digging: 성공 확률은 {{percent chance}}입니다.

# Sheets
sheet-hand: 손패
sheet-events: 발효 중인 이벤트
sheet-stages: 두 트랙
sheet-rp: 보충 점수(턴 끝에 사용)
sheet-forces: 병력(괄호는 감소 상태)
sheet-boxes: 지도 밖
sheet-tracks: 전황
sheet-sides: 양 진영
column-card: 카드
column-ops: 작전/전략이동
column-rp: 보충
column-kind: 이벤트로
column-pool: 항목
column-army-steps: 야전군 스텝
column-corps-steps: 또는 군단 스텝
column-space: 지역
column-units: 유닛
column-remarks: 비고
column-item: 항목
column-side: '{{side}}'
remark-trench: 참호 {{level}}
remark-siege: 포위 중
remark-unsupplied: 보급 두절
survey-counter: '{{#if count}}{{count}} × {{/if}}{{#if isReduced}}({{unit}} {{factors}}){{else}}{{unit}} {{factors}}{{/if}}'
survey-closed: 아직 진입 불가
survey-fort-intact: '요새 {{strength}}'
survey-fort-besieged: '요새 {{strength}} 포위됨'
survey-fort-destroyed: '요새 {{strength}} 파괴됨'
survey-digging: '{{unit}} 지난번 참호 구축 실패'
survey-attacked: 전투 중
survey-some-unsupplied: '보급 두절: {{units}}'
survey-capital: 수도
survey-vp: VP 지역
survey-port: '{{side}} 항구'
survey-source: 보급원
survey-near-east: 근동
survey-dashed: '{{place}} 방면 연결은 {{nations}} 전용'
row-reserve: 예비
row-eliminated: 제거됨(재건 가능)
row-removed: 영구 제거
row-vp: 승점(20이면 동맹국, 0이면 연합국 승리)
row-vp-needed: 종전 때 동맹국에 필요한 승점
row-combined-status: 합산 전쟁 상태(40이면 휴전)
row-russian-vp: 동맹국이 차지한 러시아 승점 지역
row-at-war: 참전한 중립국
row-war-status: 전쟁 상태
row-commitment: 전쟁 단계
row-offensive: 남은 의무공세
row-hand: 손패 수
row-deck: 덱
row-face-up: 앞면 카드
row-discard: 버린 카드
row-events: 나온 이벤트
measure: 승점(연합국은 20에서 뺀 값)
map-legend: 야전군 + 군단

# Help
primer-aim: 여러분은 대전쟁의 한 진영을 이끕니다. 승점 지역의 주인이 바뀔 때마다 10에서 시작하는 승점이 움직입니다. 20이면 동맹국이, 0이면 연합국이 이기며, 20턴이 끝나면 동맹국은 13점이 필요합니다.
primer-action: 한 턴에 양측이 번갈아 여섯 번씩 행동하며, 행동 하나가 메일 한 통입니다. 비공개 손패에서 카드 한 장을 작전(이동과 공격), 전략이동, 보충, 이벤트 중 하나로 냅니다. 이동하거나 공격하는 지역마다 그곳의 국적당 작전 1점이 듭니다. 한 지역에는 유닛 셋까지 둘 수 있고, 보급이 끊긴 유닛은 턴 끝에 제거됩니다.
primer-cp: '첫 행동은 리에주를 점령하는 「8월의 포성」입니다. 보통 이 세 줄을 씁니다: "카드 cp01 이벤트", "측면공격 스당 출발 리에주, 코블렌츠", "전진 ge2, ge3".'
primer-ap: 동맹국이 먼저 행동하며 스당을 칠 것입니다. 지금 "후퇴 출발 스당 도착 샤토티에리 도착 믈룅"을 보내 둘 수 있습니다. 간단한 첫 행동은 "카드 없음"과 "공격 타르노폴 출발 두브노" 두 줄입니다.
primer-combat: 전투에서는 양측이 주사위를 하나씩 굴려 손실 수치를 내고 높은 쪽이 이깁니다. 진 방어측은 후퇴하며, 공격 줄 아래에 "전진"을 써야만 전진합니다. "사수 위치 베르됭", "손실 frc" 같은 상시 명령이 자리를 비운 동안의 선택을 대신합니다.
primer-events: 심판이 모든 카드를 직접 적용합니다. 결산서에는 손패의 이벤트마다 효과와 지금 낼 수 있는지가 나오고, 발효 중인 이벤트도 나옵니다.
primer-credits: 패스 오브 글로리는 테드 레이서가 만들고 GMT Games가 펴낸 게임입니다. 이 심판은 비공식이며 카드 문구나 그림을 싣지 않습니다.
help-names: '카드는 코드나 번호(cp12, 12)로, 유닛은 코드(ge1, 2 gec)로 씁니다. 괄호는 감소 상태입니다: (gec).'
help-play: '카드 번호 작전 | 전략이동 | 보충 | 이벤트; 카드 없음; 패스. 예: 카드 12 작전'
help-move: '이동 유닛 출발 A 도착 B 도착 C; 참호구축 야전군. 예: 이동 ge1, gec 출발 아헨 도착 리에주'
help-attack: '공격(또는 측면공격) 지역 출발 A, B; 공격 지역 투입 유닛; 목표를 나중에 고르려면 활성화 A. 예: 측면공격 스당 출발 리에주, 코블렌츠'
help-redeploy: '재배치 유닛 출발 장소 도착 장소. 예: 재배치 gec 출발 예비 도착 메스'
help-place: '배치 유닛 위치 지역(유닛이 들어오는 이벤트에서). 예: 배치 ge10 위치 브레슬라우'
help-use: '사용 카드 [위치 지역]; 사용 없음. 공격 줄 아래의 선택은 그 전투에만 쓰이고, 다른 곳에서는 상시 명령이나 답이 됩니다. "초기화"는 상시 명령을 지웁니다. 예: 사용 cp18 위치 메스'
help-losses: '손실 유닛 [위치 지역], 스텝마다 하나씩. 예: 손실 2 gec, ge1'
help-retreat: '사수 [위치 지역] [투입 유닛]; 후퇴 [유닛] [출발 지역] [도착 A [도착 B]]. 예: 후퇴 출발 스당 도착 샤토티에리 도착 믈룅'
help-advance: '전진 [유닛] [도착 지역 | 최대]; 전진 항상; 전진 없음. 예: 전진 ge2, ge3'
help-replace: '턴 끝에: 회복 유닛 [위치 장소]; 재건 유닛 [위치 지역]; 버리기 카드. 예: 재건 (ge2) 위치 에센'

# For the web pages
game-name: Paths of Glory
game-blurb: 비공개 카드로 진행하는 2인용 제1차 세계대전.
title-and-number: '그 이름은 {{card}} 카드의 것이 아닙니다. 번호나 이름 중 하나만 쓰세요.'
other-points: '{{card}} 카드의 값은 {{points}}입니다. 적으신 값: {{said}}.'
tap-play: '{{mode}}{{#if points}} {{points}}{{/if}}'
tap-move: '이동'
tap-attack: '공격'
tap-flank: '측면공격'
tap-entrench: '참호 구축'
tap-activate: '활성화하고 목표는 나중에 선택'
tap-redeploy: '재배치: {{place}}'
tap-place: '배치: {{unit}}'
tap-restore: '유닛 회복'
tap-rebuild: '유닛 재건'
tap-discard: '카드 버리기'
tap-use: '전투 카드 사용'
tap-defend-with: '방어할 때 항상 전투 카드 사용'
tap-take-losses: '손실 배정'
tap-hold: '한 스텝을 잃고 사수'
tap-hold-here: '여기서는 항상 사수'
tap-retreat: '후퇴'
tap-advance: '전진'
tap-advance-after: '이 공격에서 이기면 전진'
tap-advance-always: '항상 전진'
pick-cards: '어느 카드입니까?'
pick-steps: '어느 스텝을 잃습니까?'
pick-spaces: 어느 지점에서 공격합니까?
name-the-units: '어느 유닛인지 적어 주세요. {{place}}에 있는 아군: {{#if there}}{{there}}{{else}}없음{{/if}}.'
