# The turn
calendar-combat: '{{round}}라운드: {{power}} 전투'
calendar-noncombat: '{{round}}라운드: {{power}} 비전투'
task-combat: '{{power}}의 {{round}}라운드 첫 번째 메일입니다. {{#if isHomeless}}전투 이동을 보내 주세요. 수도가 없어 구매는 할 수 없습니다.{{else}}선전포고, 구매(국고 {{money}} IPC), 전투 이동을 보내 주세요.{{/if}} 전투가 없다면 "비전투"라는 줄 아래에 나머지 이동과 배치를 적어 이 메일로 차례를 마칠 수 있습니다.'
task-noncombat: '{{power}}의 {{round}}라운드 두 번째 메일입니다. 비전투 이동과 항공기 착륙 명령을 보내 주세요.{{#if bought}} 배치할 유닛: {{bought}}.{{/if}}'
fallback-combat: 구매도 이동도 하지 않습니다. 적 수상함과 같은 해역에 있는 함선은 전투합니다.
fallback-noncombat: 심판이 항공기를 착륙시키고, 수도부터 유닛을 배치한 뒤 수입을 정산합니다.
verdict: '{{round}}라운드에 {{josa side "이/가"}} 전쟁에서 승리했습니다.'

# Reading orders
a-condition: '"포격", "지상군보존", "손실" 중 하나'
a-facility: '"공장", "공군기지", "해군기지" 중 하나'
a-standing-verb: '"전부" 또는 상시 명령의 이름'
factory: 공장
clear-form: '해제할 수 있는 것은 상시 명령뿐입니다: 손실, 긴급발진, 요격, 가미카제, 잠수, 질문, 회항, 소집, 전부.'
retreat-form: '후퇴 조건을 적어 주세요: "후퇴 프랑스 2 라운드 후", "후퇴 프랑스 3 지상유닛 미만", "후퇴 프랑스 수비 1 이하". 라운드마다 결정하려면 "질문 위치 프랑스"라고 적으세요.'
submerge-form: '공격할 때는 "잠수 위치 sz110 1 라운드 후", 방어용으로는 "잠수 항상", "잠수 안함", "잠수 단독", "잠수 질문"이라고 적어 주세요.'
which-factory: '"소형 공장", "대형 공장", "공장 증설" 중 어느 것인지 적어 주세요.'
wrong-state: '{{unit}}에는 쓸 수 없는 말입니다. "반파"는 전함과 항공모함에, "공선"과 "적재"는 수송선과 항공모함에만 씁니다.'
not-a-unit: '{{josa unit "은/는"}} 시설입니다. 이 명령에는 유닛을 적어야 합니다.'
no-muster: 수도 해방 시 소집은 프랑스만 할 수 있습니다.
muster-too-large: 소집은 {{limit}} IPC 이하의 지상 또는 항공 유닛만 가능합니다.

# Orders as understood
way: '{{force}}, {{from}} → {{to}}{{#if via}} ({{via}} 경유){{/if}}'
order-declare: '{{enemy}}에 선전포고'
order-buy: '구매: {{force}}'
order-repair: '수리: {{place}}의 {{target}}, 피해 {{points}}'
order-move: '이동: {{way}}{{#if cargo}}, 화물 {{cargo}}{{/if}}'
order-raid: '폭격: {{way}}, 목표 {{target}}'
order-ship: '수송: {{way}}'
order-load: '선적: {{way}}{{#if carrier}}, {{carrier}} 수송선에 승선{{/if}}'
order-unload: '하역: {{way}}'
order-attack: '{{place}}의 적을 공격'
order-ignore: '{{place}}의 잠수함과 수송선을 무시'
order-keep: '{{place}}에서 마지막 지상 유닛은 항공기를 모두 잃은 뒤에 손실'
order-bombard: '{{zone}}에서 {{place}} 포격{{#if force}}: {{force}}{{else}} 안 함{{/if}}'
order-retreat: '{{when}} {{place}}에서{{#if to}} {{into to}}{{/if}} 후퇴'
when-rounds: '{{count}}라운드 후'
when-units: 유닛이 {{count}}개 미만이 되면
when-land-units: 지상 유닛이 {{count}}개 미만이 되면
when-fewer-defenders: '수비가 {{count}} 이하가 되면'
when-more-defenders: '라운드가 끝났을 때 수비가 {{count}} 이상이면'
when-at-most: 적이 {{count}} 이하일 때
order-dive: '{{place}}에서 {{#if rounds}}{{rounds}}라운드 후{{else}}즉시{{/if}} 잠수'
order-place: '배치: {{place}}에 {{force}}{{#if factory}} ({{factory}} 공장){{/if}}'
order-pass: 이번 단계는 패스
order-losses: '{{#if place}}{{place}}의 {{/if}}손실 순서: {{types}}, 그다음 나머지'
order-scramble: '{{#if limit}}{{limit}} {{/if}}{{place}}에서{{#if to}} {{into to}}{{/if}} {{#if count}}최대 {{count}}기 긴급발진{{else}}긴급발진 안 함{{/if}}'
order-intercept: '{{#if limit}}{{limit}} {{/if}}{{place}}에서 {{#if count}}전투기 최대 {{count}}기로 요격{{else}}요격 안 함{{/if}}'
order-submerge-always: '{{#if place}}{{place}}에서 {{/if}}방어하는 잠수함은 항상 잠수'
order-submerge-never: '{{#if place}}{{place}}에서 {{/if}}방어하는 잠수함은 잠수하지 않음'
order-submerge-alone: '{{#if place}}{{place}}에서 {{/if}}방어하는 잠수함은 잠수함만 남으면 잠수'
order-submerge-ask: '{{#if place}}{{place}}에서 {{/if}}방어하는 잠수함의 잠수 여부를 라운드마다 묻기'
order-divert: '{{place}}에서 기지나 갑판을 잃은 항공기는 {{into to}} 회항'
order-muster: '수도가 처음 해방될 때 소집: {{force}}'
order-clear: '{{#if topic}}"{{topic}}" 명령 해제{{else}}상시 명령 전부 해제{{/if}}'
verb-losses: 손실
verb-scramble: 긴급발진
verb-intercept: 요격
verb-submerge: 잠수
verb-divert: 회항
verb-muster: 소집
verb-kamikaze: '가미카제'
verb-ask: '질문'

# Refusals: politics and money
combat-step-only: '이 명령은 전투 이동과 함께 첫 번째 메일에, "비전투" 줄보다 위에 적어야 합니다. 그 뒤에는 비전투 이동과 배치만 적을 수 있습니다.'
noncombat-step-only: '배치는 전투가 끝난 뒤 두 번째 메일에서 합니다. 전투가 없다면 "비전투"라는 줄을 넣고 그 아래에 적어 주세요.'
own-side: '{{josa power "은/는"}} 같은 편입니다.'
too-early: 추축국의 도발이 없으면 {{round}}라운드 전에는 선전포고할 수 없습니다.
not-a-strict-neutral: 선전포고는 열강이나 엄정 중립국에만 합니다. {{josa place "은/는"}} 어느 쪽도 아닙니다. 적에게 기운 중립국은 선전포고 없이 공격할 수 있습니다.
declared-without-attack: '{{josa place "을/를"}} 공격하는 줄이 없습니다. 공격을 추가하거나 선전포고를 빼 주세요.'
capital-lost: 수도가 적의 손에 있는 동안에는 구매, 수리, 배치를 할 수 없습니다. 이동과 전투는 가능합니다.
too-dear: '이 줄에는 {{cost}} IPC가 필요한데 남은 돈은 {{money}} IPC입니다.{{#if bought}} 이미 구매: {{bought}}.{{/if}}'
not-for-sale: '{{josa unit "은/는"}} 구매할 수 없습니다.'
no-facility: '{{place}}에는 {{josa target "이/가"}} 없습니다.'
not-yours: 자국이 지배하는 시설만 수리할 수 있습니다. {{josa place "은/는"}} 자국 지역이 아닙니다.
too-little-damage: '{{place}}의 {{target}}에 남은 피해는 {{damage}}뿐입니다.'

# Refusals: movement
going-nowhere: 출발지와 도착지가 모두 {{place}}입니다. 나갔다 돌아오려면 "경유"로 길을 적어 주세요.
out-of-range: '{{from}}에서 {{to}}까지는 너무 멉니다. 이 {{unit}}의 남은 이동력은 {{range}}입니다.'
route-too-long: 이 경로는 {{steps}}칸인데 {{unit}}의 남은 이동력은 {{range}}입니다.
needs-transport: 지상 유닛은 수송선을 타야 {{place}}에 갈 수 있습니다. "수송"이나 "선적"을 써 주세요.
hostile-territory: '{{josa place "은/는"}} 적 지역입니다. 공격은 첫 번째 메일에서 합니다.'
hostile-zone: '{{place}}에 적 수상함이 있습니다. 비전투 이동으로는 잠수함만 들어갈 수 있습니다.'
stopped-at-sea: '{{place}}에 적 수상함이 있어 함선은 그곳에서 멈춥니다. 돌아가거나 거기서 이동을 끝내 주세요.'
stopped-by-destroyer: '{{place}}의 적 구축함이 잠수함을 막습니다. 돌아가거나 거기서 이동을 끝내 주세요.'
stopped-on-land: '{{josa place "은/는"}} 적 지역이라 지상 유닛은 그곳에서 멈춥니다. 전격전은 전차만, 유닛과 시설이 없는 지역에서만 가능합니다.'
blitz-unnamed: 적 지역인 {{josa place "을/를"}} 지나야 합니다. 전격전은 직접 적어야 하니 "경유 {{place}}"처럼 덧붙여 주세요.
mech-needs-tank: '{{josa place "을/를"}} 전격전으로 지나는 기계화보병마다 같은 경로의 전차가 하나씩 필요합니다.'
canal-shut: '{{josa canal "은/는"}} 지날 수 없습니다. 차례 시작부터 아군이 {{and places}} 지역을 지배해야 합니다.'
not-at-war: '{{josa place "은/는"}} 전쟁 중이 아닌 {{power}}의 지역입니다. 첫 번째 메일에서 선전포고하거나 피해 가세요.'
not-yet-friends: '{{josa place "은/는"}} {{power}}의 지역입니다. 두 나라가 모두 참전하기 전에는 들어가거나 상공을 지날 수 없습니다.'
bystander: '{{place}}에는 전쟁 중이 아닌 {{power}}의 유닛이 있습니다. 그 나라에도 선전포고해야 합니다.'
neutral-in-peace: '{{josa place "은/는"}} 중립국입니다. 참전하지 않은 나라는 중립국에 들어갈 수 없습니다.'
neutral-friendly: '{{josa place "은/는"}} 아군에 기운 중립국입니다. 지상 유닛이 비전투 이동을 그곳에서 끝낼 때만 들어갈 수 있습니다.'
neutral-closed: '{{josa place "은/는"}} 중립국이라 통과하거나 상공을 지날 수 없습니다.'
neutral-strict: '{{josa place "은/는"}} 엄정 중립국입니다. 공격하려면 "선전포고 {{place}}" 줄을 추가하세요. 그러면 모든 엄정 중립국이 적에게 기웁니다.'
just-claimed: '{{josa place "은/는"}} 이번 차례에야 합류하므로 아직 통과하거나 착륙할 수 없습니다.'
guns-claim-nothing: 대공포로는 {{josa place "을/를"}} 합류시킬 수 없습니다. 다른 지상 유닛을 먼저 보내 주세요.
guns-never-attack: 대공포는 공격에 참가하지 않습니다. 두 번째 메일에서 이동시켜 주세요.
no-attack-there: 전투 이동은 공격으로 끝나야 하는데 {{place}}에는 공격이 없습니다. 이 이동은 두 번째 메일에 적어 주세요.
unarmed-entry: '{{josa place "은/는"}} 적 해역인데 그곳의 자국 유닛에 공격력이 없습니다. 전투함이나 항공기를 함께 보내 주세요.'
no-way-home: '{{place}}에 간 {{josa unit "은/는"}} 이동력이 {{range}}만 남아 착륙할 지역도 빈 갑판도 없습니다. 더 가까운 곳에서 보내거나 항공모함을 가까이 두세요.'
no-landing-there: '{{place}}에는 착륙할 수 없습니다. 차례 시작부터 아군 지역이었어야 합니다.'
bomber-at-sea: 전략폭격기는 {{place}}에 내릴 수 없습니다. 갑판은 전투기와 전술폭격기만 씁니다.
no-deck: '{{zone}}의 빈 갑판은 {{free}}자리인데 항공기가 더 많습니다. 항공모함을 보내거나 다른 곳에 착륙하세요.'
home-waters: '참전 전에는 {{josa unit "이/가"}} 다음 해역에서만 이동을 끝낼 수 있습니다: {{zones}}.'
spent: '{{place}}의 {{held}} 중 움직일 수 있는 것은 {{left}}개뿐입니다. 나머지는 이번 차례에 이동, 전투했거나 막 소집되었습니다.'
trapped: '{{place}}의 항공기는 손상된 항공모함이 수리될 때까지 갇혀 있습니다. {{held}} 중 {{left}}기만 날 수 있습니다.'
just-arrived: 유닛은 한 단계에 이동 명령 하나만 따릅니다. {{place}}에 도착한 유닛은 이미 움직였으니 "경유"를 써서 한 줄로 적어 주세요.

# Refusals: transports
no-such-transport: '{{place}}에서 조건에 맞는 수송선은 {{left}}척인데 이 줄은 {{wanted}}척을 요구합니다. 하역한 수송선은 더 움직일 수 없습니다.'
not-off-the-coast: '{{josa zone "은/는"}} {{place}}에 맞닿은 해역이 아닙니다.'
not-a-friends-ship: '{{power}}의 수송선은 같은 편이고 두 나라 모두 참전했을 때만 쓸 수 있습니다.'
no-transport: '{{zone}}에는 선적할 수 있는 {{power}} 수송선이 없습니다. 동맹의 수송선이라면 "승선 영국 sz110"처럼 나라를 적어 주세요.'
no-room-aboard: '{{zone}}의 수송선에 자리가 부족합니다({{force}}). 한 척에 지상 유닛 하나와 보병 하나를 싣습니다.'
too-few-transports: '{{force}} 수송에는 빈 수송선 {{needed}}척이 필요한데 {{zone}}에는 {{left}}척 있습니다.'
ship-needs-route: '"수송"에는 "경유" 뒤에 처음부터 끝까지 모든 해역을 적어야 합니다: "수송 2 보병 독일 -> 노브고로드 경유 sz114, sz115".'
only-land-units-board: 수송선에는 지상 유닛만 탑니다. {{josa unit "은/는"}} 실을 수 없습니다.
no-loading-there: '{{place}}에 적 수상함이 있어 수송선이 작업할 수 없습니다.'
not-aboard: '{{zone}}에 승선 중인 자국 유닛보다 많이 요구합니다. 승선 중: {{force}}.'
transport-spent: '{{place}}의 그 수송선은 이번 차례에 이미 이동, 하역 또는 전투했습니다.'
one-beach: 수송선은 한 지역에만 하역합니다. 이 수송선은 이미 {{place}}에 하역합니다.
friends-transport-waits: 동맹의 수송선에 탄 유닛은 다음 차례부터 내릴 수 있습니다.
loaded-without-landing: 전투 이동으로 {{place}}에서 선적한 유닛은 같은 메일에서 적 지역에 상륙해야 합니다. 하역을 추가하거나 두 번째 메일에서 선적하세요.
unescorted-landing: '{{place}}에 적 잠수함이 있습니다. 그곳에서 상륙하려면 자국 전투함이 그 해역에서 전투 이동을 끝내야 합니다.'

# Refusals: raids and battles
only-aircraft-raid: 폭격에는 항공기만 참가합니다. {{josa unit "은/는"}} 보낼 수 없습니다.
bases-only: 전술폭격기는 기지만 폭격합니다. "대상 공군기지"나 "대상 해군기지"를 덧붙여 주세요.
escort-without-raid: '{{place}}에는 호위할 폭격기가 없습니다. 유닛을 공격하려면 "이동"을 써 주세요.'
cannot-ignore: '{{place}}에는 적 수상함이 있어 무시할 수 없습니다.'
no-battle-there: 이 명령으로는 {{place}}에서 전투가 일어나지 않습니다.
no-submarine-there: '{{place}}에는 자국 잠수함이 없습니다.'
no-way-back: '{{into to}}는 후퇴할 수 없습니다. 공격 유닛이 들어온 아군 지역으로만 가능{{#if ways}}합니다: {{ways}}{{else}}한데 그런 곳이 없습니다{{/if}}.'
no-landing-to-cover: 포격은 상륙을 지원할 때만 가능한데 {{zone}}에서 {{into place}} 가는 상륙이 없습니다.
cannot-bombard: 포격은 전함과 순양함만 할 수 있습니다.
too-many-guns: 그 해역에서 상륙하는 유닛 하나당 한 척이 포격합니다. {{place}}에는 {{room}}척까지 가능합니다.
too-few-guns: '{{zone}}에서 아직 포격할 수 있는 함선: {{force}}.'

# Refusals: placement
not-bought: '구매한 것보다 많이 배치합니다. 배치 대기: {{force}}.'
cannot-stand-there: '{{josa unit "은/는"}} {{place}}에 배치할 수 없습니다. 함선은 공장 옆 해역에, 지상 유닛과 전략폭격기는 공장 지역에 배치합니다.'
no-factory: '차례 시작부터 지배한 공장 중 {{place}}에 배치할 수 있는 곳이 없습니다.{{#if factories}} 자국 공장: {{factories}}.{{/if}}'
over-capacity: '{{factories}}의 이번 차례 생산력은 {{capacity}}이고, 다른 줄을 빼면 {{room}}자리가 남습니다.'
own-carriers-only: 새 항공기는 손상되지 않은 자국 항공모함에만 배치합니다. {{zone}}에는 부족합니다.
not-held: 시설은 차례 시작부터 지배한 지역에만 짓습니다. {{josa place "은/는"}} 해당하지 않습니다.
not-homeland: 대형 공장은 자국의 원래 영토에만 짓습니다. {{josa place "은/는"}} 해당하지 않습니다.
too-poor: 이 공장은 {{least}} IPC 이상인 지역에만 짓습니다. {{josa place "은/는"}} {{ipc}} IPC입니다.
no-coast: 해군기지는 해안에만 짓습니다. {{place}}에는 해안이 없습니다.
nothing-to-upgrade: 차례 시작 때 {{place}}에는 증설할 소형 공장이 없었습니다.
one-of-a-kind: '{{place}}에는 공장, 공군기지, 해군기지를 하나씩만 둘 수 있습니다.'

# Warnings and odds
warn-already-at-war: '{{josa power "와/과"}}는 이미 전쟁 중입니다.'
warn-strict: 모든 엄정 중립국이 적에게 기웁니다.
warn-no-way-back: '{{place}}에는 퇴로가 없어 항공기만 후퇴할 수 있습니다.'
warn-no-bombardment: '{{zone}}에서 해전이 벌어지므로 포격은 하지 않습니다.'
warn-over-capacity: 유닛 {{count}}개를 구매했는데 생산력은 {{capacity}}입니다. 나머지는 환불됩니다.
warn-nothing-bought: '{{money}} IPC가 있는데 아무것도 구매하지 않습니다. 두 번째 메일에서는 구매할 수 없습니다.'
warn-aircraft-alone: '{{josa place "을/를"}} 항공기만으로 공격합니다. 항공기는 점령하지 못합니다.'
warn-refund: '배치되지 않아 환불됩니다: {{force}}.'
warn-unplaced: '배치 명령이 없어 심판이 {{place}}에 배치합니다: {{force}}.'
warn-ditching: '{{place}}에서 착륙할 곳이 없어 잃게 됩니다: {{force}}.'
odds-mixed: 함선과 지상 유닛은 서로 싸우지 않습니다. 상륙 지원은 "포격 1 전함, 1 순양함" 조건으로 적어 주세요.
odds-land-only: 이 조건은 지상전에만 쓸 수 있습니다.
odds-trapped: 손상된 항모의 항공기는 방어하지 않으므로 제외했습니다(M10).
forecast-title: '{{place}} 공격'
forecast-raid-title: '{{place}} 폭격'
forecast-raid: 평균적으로 대공 사격에 {{num losses}}기를 잃고, 상한을 빼고 보면 피해 {{num damage}}만큼을 줍니다.{{#if fighters}} 전투기 최대 {{fighters}}기가 먼저 요격할 수 있습니다.{{/if}}
forecast-scramble: '{{base}} 공군기지({{force}})에서 최대 3기가 긴급발진할 수 있습니다. 확률에는 넣지 않았습니다.'
forecast-capture: 지상 유닛이 살아남아 점령까지 할 확률은 {{percent chance}}입니다.
forecast-landing: 모든 병력이 상륙한다고 가정한 확률입니다.
forecast-no-retreat: 후퇴 없이 끝까지 싸울 때의 확률입니다.

# The chronicle
chronicle-opening: 1940년 봄, 가짜 전쟁이 끝났다. 독일 기갑부대가 프랑스 국경에 늘어섰고, 모스크바와 워싱턴은 아직 지켜볼 뿐이다.
chronicle-quiet:
  - '{{josa power "은/는"}} 아무도 공격하지 않는다. 전황 보고에는 정찰 활동뿐이다.'
  - '{{josa power "은/는"}} 때를 기다린다.'
  - '{{power}}의 포성은 아직 들리지 않는다.'
chronicle-regroups:
  - '{{josa power "이/가"}} 예비대를 끌어올린다.'
  - '{{power}}의 군용 열차가 밤새 달린다.'
  - '{{josa power "이/가"}} 전선을 정비한다. 물론 계획대로라고 한다.'
chronicle-waits:
  - '{{power}}의 군대는 제자리를 지킨다.'
  - '{{josa power "은/는"}} 사태를 관망한다.'
chronicle-war:
  - '{{josa power "이/가"}} {{enemy}}에 선전포고한다!'
  - '{{power}} 대사가 최후통첩을 건넨다. {{josa enemy "와/과"}}의 전쟁이다!'
chronicle-neutrals-turn: '{{josa power "이/가"}} {{place}}의 중립을 짓밟는다! 남은 엄정 중립국이 모두 {{side}} 쪽으로 기운다.'
chronicle-scramble:
  - '{{power}} 항공대가 {{into zone}} 긴급발진한다.'
  - '{{base}}에 사이렌이 울리고 조종사들이 {{into zone}} 날아간다.'
chronicle-raid:
  - '{{power}} 폭격기가 {{place}}에 불길을 남긴다.'
  - '{{josa power "이/가"}} {{josa place "을/를"}} 폭격한다. 복구반은 오늘 밤 잠들지 못한다.'
chronicle-raid-fails: '{{power}}의 {{place}} 폭격은 아무 성과 없이 끝난다.'
chronicle-swept: '{{power}} 항공대가 {{place}} 수비대를 전멸시키지만 점령할 병사가 없다.'
chronicle-held:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 공격하지만 아무도 돌아오지 못한다.'
  - '{{josa place "은/는"}} 버텨 낸다. {{power}}의 공세는 산산조각 난다.'
  - '{{power}}의 {{place}} 공세가 참패로 끝난다.'
chronicle-mutual: '{{place}}에서 {{josa power "와/과"}} 적군이 마지막 하나까지 서로를 쓰러뜨린다.'
chronicle-retreated:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 공격했다가 물러난다.'
  - '{{josa power "이/가"}} {{place}}에서 전투를 중단한다. 발표로는 위력 정찰이었다.'
chronicle-standoff: '{{place}}에서 {{josa power "와/과"}} 적은 서로를 놓친다.'
chronicle-sea-won:
  - '{{josa power "이/가"}} {{place}}에서 {{enemies}} 함대를 쓸어 낸다.'
  - '{{josa power "이/가"}} {{place}} 해전에서 승리한다.'
  - '{{place}}의 {{enemies}} 함대는 더 이상 응답하지 않는다.'
chronicle-sea-held:
  - '{{power}}의 {{place}} 공격은 바다 밑으로 가라앉는다.'
  - '{{enemies}} 함대가 {{place}}에서 {{power}}의 공격을 물리친다.'
chronicle-landing-fails: '{{power}} 상륙군은 끝내 {{place}} 해안에 닿지 못한다.'
chronicle-claimed:
  - '{{josa place "이/가"}} {{power}} 편에 선다.'
  - '{{place}}에서 {{power}} 군대가 꽃다발로 환영받는다.'
chronicle-capital-falls:
  - '{{city}} 함락! {{josa power "이/가"}} 입성하고 {{enemy}} 정부는 금괴도 챙기지 못한 채 달아난다.'
  - '{{city}}에 {{power}}의 깃발이 오른다! {{josa enemy "은/는"}} 수도를 잃었다.'
chronicle-capital-freed: '{{city}} 해방! {{josa power "이/가"}} {{josa enemy "을/를"}} 몰아내고 {{owner}} 정부가 돌아온다.'
chronicle-city:
  - '{{josa power "이/가"}} {{enemy}}에게서 {{josa city "을/를"}} 빼앗는다!'
  - '{{city}}의 주인이 바뀐다. {{josa enemy "이/가"}} 물러나고 {{josa power "이/가"}} 들어선다.'
chronicle-liberated:
  - '{{josa power "이/가"}} {{josa place "을/를"}} {{enemy}}에게서 해방한다.'
  - '{{josa power "이/가"}} {{place}}에서 {{josa enemy "을/를"}} 몰아낸다.'
chronicle-retaken:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 되찾는다.'
  - '{{enemy}}의 {{place}} 점령은 끝났다. {{josa power "이/가"}} 돌아왔다.'
chronicle-occupied:
  - '{{josa power "이/가"}} 총 한 발 쏘지 않고 {{josa place "을/를"}} 점령한다.'
  - '{{power}}의 행렬이 {{place}}에 들어서지만 맞서는 이가 없다.'
chronicle-neutral-falls:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 휩쓴다. 중립은 방패가 되지 못했다.'
  - '{{place}} 군대가 맞서 싸우지만 {{power}}에 패한다.'
chronicle-landed:
  - '{{josa power "이/가"}} {{place}}에 상륙해 {{enemy}}에게서 빼앗는다.'
  - '{{power}}의 {{place}} 상륙 작전이 성공한다.'
chronicle-taken:
  - '{{josa power "이/가"}} 방어선을 뚫고 {{josa place "을/를"}} 점령한다.'
  - '{{josa enemy "이/가"}} {{josa place "을/를"}} {{power}}에 내준다.'
  - 격전 끝에 {{josa place "이/가"}} {{power}}의 손에 들어간다.
chronicle-rising: 수도의 시민들이 봉기해 {{power}}에 다시 군대가 생긴다.
chronicle-convoy:
  - 통상 파괴대가 {{power}}의 선단을 덮친다.
  - '{{power}}의 선단이 모두 항구에 닿지는 못한다.'
chronicle-claim: 전쟁을 결정지을 도시들이 {{side}}의 손에 들어갔다! 이제 지키기만 하면 된다.
chronicle-claim-lapsed: 승리가 {{side}}의 손에서 빠져나간다. 전쟁은 계속된다.
chronicle-victory: 포성이 멎는다. {{josa side "이/가"}} 전쟁에서 승리했다!

# Notes
sentences: '{{join sentences " "}}'
note-bought: '{{power}} 구매: {{force}}.'
note-repaired: '{{josa power "이/가"}} {{place}}의 {{target}} 피해를 {{points}}만큼 수리합니다.'
note-refitted: '해군기지가 {{zone}}의 {{power}} 함선을 수리합니다: {{force}} (B3).'
note-conquered: '{{place}}({{ipc}} IPC): {{josa owner "이/가"}} 점령합니다. {{#if original}}원소속국인 {{josa original "이/가"}} 상대 진영이기 때문입니다(C12){{else}}중립국이었던 지역은 빼앗은 나라가 갖습니다(L1){{/if}}.'
note-retaken: '{{place}}({{ipc}} IPC): {{josa owner "이/가"}} {{loser}}에게서 자국 영토를 되찾았습니다(L5).'
note-liberated: '{{place}}({{ipc}} IPC): 해방되었습니다. {{josa power "이/가"}} 탈환했지만 원소속국 {{owner}}의 수도가 적의 손에 있지 않으므로 지배권과 수입은 {{owner}}에 돌아갑니다(L5).'
note-in-trust: '{{place}}({{ipc}} IPC): 원소속국 {{original}}의 수도가 적의 손에 있어 {{josa power "이/가"}} 대신 관리합니다. 그 수도가 해방될 때까지 수입은 {{josa power "이/가"}} 받습니다(L6).'
note-returned: '{{place}}({{ipc}} IPC): {{owner}}의 수도가 해방되어, 대신 관리하던 {{josa loser "이/가"}} 돌려줍니다(L8).'
note-capital-freed: '{{place}}({{ipc}} IPC): 해방된 수도는 언제나 원소속국에 돌아갑니다. {{josa owner "은/는"}} 다시 구매하고 수입을 받으며, {{josa loser "은/는"}} 아무것도 내지 않습니다(L4).'
note-claimed: '{{place}}({{ipc}} IPC): 아군에 기운 중립국이므로 먼저 들어간 {{power}}에 합류합니다(N2).'
note-downgraded: 대형 공장은 소형 공장이 됩니다(C12).
note-facilities: 시설({{facilities}})은 피해를 그대로 안고 함께 넘어갑니다(L9).
note-guns: '{{powers}}의 대공포는 소속을 바꾸지 않고 그대로 남습니다(L10).'
note-plundered: '{{josa power "이/가"}} {{loser}}의 국고 {{amount}} IPC를 빼앗습니다(L2). 수도가 해방될 때까지 {{josa loser "은/는"}} 이동과 전투만 하고 구매와 수입은 없습니다(L3).'
note-neutral-joins: '{{josa place "은/는"}} 공격받았으나 점령되지 않아 남은 병력과 함께 {{side}}에 가담합니다(N4).'
note-raised: '{{josa power "이/가"}} {{place}}에서 병력을 얻습니다: {{force}} ({{rule}}).'
note-flew: '심판이 {{power}}의 항공기를 착륙시킵니다. {{from}} → {{to}}: {{force}} ({{rule}}).'
note-ditched: '{{josa power "이/가"}} {{place}}에서 착륙할 곳이 없는 항공기를 잃습니다: {{force}} ({{rule}}).'
note-placed: '{{power}} 배치, {{place}}: {{force}}.'
note-refunded: '배치하지 못해 {{amount}} IPC를 환불합니다: {{force}} (U4).'
note-no-income: '{{josa power "은/는"}} 수도가 적의 손에 있어 수입이 없습니다(L3).'
note-claim: '{{power}}의 차례가 다시 올 때까지 승리 조건을 지키면 {{josa side "이/가"}} 승리합니다(V2).'
money-repair: '수리: {{place}} {{target}}'
money-convoy: 선단 피해
money-objective: '국가 목표: {{objective}}'
fate-battle: '전투 결과: {{result}}.'
fate-taken: '실행됨: {{place}} 점령.'
fate-raid: '폭격 실행: 피해 {{damage}}.'
fate-no-landing: '상륙 실패: {{force}} (A1).'
fate-not-needed: 쓰일 일이 없었습니다.

# Logs
contingent: '{{power}} {{force}}'
roster: '{{join parts "; "}}'
result-won: 공격 측 승리
result-held: 방어 성공
result-mutual: 양측 전멸
result-retreated: 공격 측 후퇴
result-standoff: 승부 없음
result-open: '아직 진행 중'
boost-artillery: 포병 지원 +1
boost-escort: 전투기·전차 협동 +1
fire-bombard: 함포 사격
fire-surprise: 기습 공격
log-title: '{{place}}: {{result}}'
log-attack: '공격: {{forces}}.'
log-seaborne: '그중 상륙 병력: {{force}}.'
log-defence: '방어: {{forces}}.'
log-round: '{{round}}라운드'
log-aa: '{{power}} 대공포 {{shots}}발, {{target}} 이하 명중: {{hits}}발 명중'
log-lost: '손실: {{forces}}.'
log-damaged: '피격되었으나 침몰하지 않음: {{forces}}.'
log-drowned: '수송선과 함께 침몰: {{forces}}.'
log-submerged: '잠수: {{forces}}.'
log-defenceless: '방어 수단이 없어 주사위 없이 파괴: {{forces}}.'
log-cornered: '싸울 수도 후퇴할 수도 없어 주사위 없이 파괴: {{forces}}.'
log-retreated: '{{#if to}}{{into to}} {{/if}}후퇴: {{forces}}.'
log-survivors: '생존: {{forces}}.'
log-raid-title: '{{place}} 폭격: 피해 {{damage}}'
log-interceptors: '요격기: {{forces}}.'
log-target: '목표: {{target}}'
log-flak: '대공 사격, 1이면 명중: {{#if force}}{{force}} 격추{{else}}격추 없음{{/if}}'
log-bombs: '폭탄{{#if bonus}}(전략폭격기 +{{bonus}}){{/if}}: 상한 내 피해 {{damage}}, 누적 {{total}}'
log-convoy-title: '{{power}} 선단: {{loss}} IPC 손실'
log-convoy: '{{zone}}: {{power}} {{force}}'
log-convoy-rule: 3 이하의 눈마다 그 수만큼 잃으며, 그 해역에 맞닿은 지역의 수입이 상한입니다.

# Sheets
sheet-bought: 배치 대기
sheet-spent: '{{place}}(행동 완료)'
sheet-flying: '{{place}}(비행 중, 이동력 {{range}})'
sheet-facilities: 시설
sheet-objectives: 국가 목표
survey-convoy: 호송 해역
survey-city: '승리 도시 {{city}}'
survey-strict: 엄정 중립
survey-pro-axis: 친추축국
survey-pro-allies: 친연합국
survey-attacked: 공격받은 적 있음
survey-facility: '{{facility}}{{#if damage}} 피해 {{damage}}{{#if isOut}} 가동 중단{{/if}}{{/if}}'
survey-on-decks: '항모 탑재: {{force}}'
survey-trapped: '손상된 항모에 갇힘: {{force}}'
survey-aloft: '비행 중: {{force}}'
column-facility: 시설
column-damage: 피해
column-output: 생산력
column-objective: 목표
column-worth: 보상
column-paying: 현재
column-original: 원소속국
standings-cities: 승리 도시(추축국 목표 {{needed}}곳)
standings-wars: 교전국
standings-neutrals: 한쪽으로 기운 중립국
standings-trust: 대신 관리 중인 지역
map-legend: 지상 유닛 + 항공기, 바다에서는 전투함 + 그 밖의 유닛

# Help
primer-side: 당신은 {{side}}의 {{josa power "을/를"}} 이끕니다. 같은 편은 {{allies}}입니다. 각 나라가 차례로 움직입니다.
primer-goal: 추축국은 베를린이나 로마를 포함해 승리 도시 {{cities}}곳 중 {{needed}}곳을 한 라운드 동안 지키면 이깁니다. 연합국은 베를린, 로마와 자기 진영의 수도 하나를 한 라운드 동안 지키면 이깁니다.
primer-turn: 한 차례는 메일 두 통이며, 한 줄에 명령 하나를 적습니다. 첫 메일에는 구매("구매 4 보병, 2 포병")와 공격 이동("이동 3 보병, 1 전차 네덜란드 -> 프랑스")만 적습니다. 전투 결과를 받은 뒤 두 번째 메일에서 나머지 이동과 항공기 착륙, 공장 배치("배치 4 보병, 2 포병 위치 독일")를 합니다. 어느 쪽이든 "패스"만 보내도 됩니다. 전투가 없는 차례는 두 부분 사이에 "비전투" 한 줄을 넣어 메일 한 통으로 보낼 수 있습니다.
primer-battle: '유닛은 라운드마다 주사위를 하나 굴려 공격력 또는 방어력 이하이면 명중합니다. 공격과 함께 후퇴 명령을 내리거나 라운드마다 결정하도록 "질문 위치 프랑스"를 보내지 않으면 끝까지 싸웁니다. 긴급발진이나 요격이 가능한 방어 측에는 주사위를 굴리기 전에 묻습니다. 싼 유닛부터 잃습니다. "손실 포병, 보병", "긴급발진 3 출발 런던" 같은 상시 명령으로 미리 정해 둘 수 있으며, 언제든 보낼 수 있습니다.'
primer-peace: 처음에는 참전하지 않은 상태입니다. 공격이나 도발을 받거나 {{round}}라운드부터 선전포고하기 전까지는 자국 안에서만 구매하고 이동하며, 중립국과 다른 나라 영토에는 들어갈 수 없습니다.
primer-capital: 수도를 지키세요. 함락되면 국고를 빼앗기고, 해방될 때까지 구매도 수입도 없습니다.
primer-credits: Axis & Allies Europe 1940은 래리 해리스가 디자인하고 Wizards of the Coast가 펴낸 게임입니다. 이 심판 프로그램은 비공식입니다.
no-crossing: '{{from}} → {{to}} 수송에는 한 해역에 있는 빈 수송선 {{needed}}척이 필요한데, 그 길을 갈 수 있는 수송선이 없습니다.'
two-crossings: '가능한 항로가 둘입니다: {{join one " → "}} 또는 {{join other " → "}}. "경유" 뒤에 해역을 적어 주세요.'
tap-invade: '선전포고하고 침공'
tap-share-ship: '다른 곳의 병력과 함께 수송'
pick-source: '어디의 병력입니까?'
tap-land: '{{place}}의 항공기 착륙'
tap-raid: '적 {{target}} 폭격'
tap-repair: '{{place}}의 {{target}} 수리'
tap-place-bought: '구매한 것을 배치'
tap-declare: '선전포고'
tap-retreat: '불리하면 후퇴'
tap-bombard: '{{zone}}에서 포격'
tap-dive: '공격 중인 잠수함 잠수'
tap-scramble: '여기서 긴급발진'
tap-intercept: '여기서 폭격 요격'
tap-divert: '갑판이나 기지를 잃은 항공기의 회항지'
tap-muster: '수도 해방 시 소집할 병력'
tap-clear: '상시 명령 해제'
pick-points: '피해를 얼마나 수리합니까?'
pick-rounds: '몇 라운드 후입니까?'
pick-topic: '어느 명령입니까?'
choice-rounds: '정한 라운드 후'
choice-units: '남은 유닛이 정한 수보다 적을 때'
choice-land-units: '남은 지상 유닛이 정한 수보다 적을 때'
choice-fewer-defenders: '남은 수비가 정한 수 이하일 때'
choice-more-defenders: '남은 수비가 정한 수 이상일 때'
choice-ships: '함선 선택'
choice-no-ships: '포격 안 함'
choice-any-zone: '아무 해역'
choice-few-attackers: '공격 유닛이 정한 수 이하일 때'
no-base: '그곳으로 항공기를 띄울 수 있는 기지가 없습니다.'
fighters-first: '전투기가 항상 전술폭격기보다 먼저 발진하므로 숫자만 적어 주세요: "긴급발진 2 출발 런던".'
help-declare: '선전포고 소련: 첫 번째 메일에서 열강이나, 공격할 엄정 중립국에 합니다.'
help-buy: '구매 4 보병, 2 포병, 1 공군기지: 첫 번째 메일에서 합니다.'
help-repair: '수리 3 공장 위치 독일: 공장, 공군기지, 해군기지의 피해를 1 IPC에 하나씩 없앱니다.'
help-move: '이동 2 전차 폴란드 -> 벨라루스 [경유 동폴란드]: 첫 메일에서는 공격, 두 번째 메일에서는 그 밖의 이동입니다. 전격전에는 "경유"가 필요합니다.'
help-ship: '수송 1 보병, 1 포병 독일 -> 노브고로드 경유 sz114, sz115: 선적, 항해, 하역을 한 번에 합니다. 호위함은 따로 이동시킵니다.'
help-load: '선적 2 보병 출발 스코틀랜드 승선 [미국] sz111; 하역 2 보병 sz112 -> 노르웨이: 같은 일을 나누어 합니다.'
help-raid: '폭격 2 폭격기, 1 전투기 네덜란드 -> 런던 [대상 공군기지]: 시설을 폭격합니다. 전투기는 호위합니다.'
help-attack: '공격 sz109; 무시 sz109: 잠수함과 수송선만 있는 해역에서 싸울지 정합니다.'
help-bombard: '포격 노르웨이 출발 sz112 함께 1 순양함(또는 없음): 이 명령이 없으면 가능한 함선이 모두 포격합니다.'
help-retreat: '후퇴 프랑스 [도착 네덜란드] 2 라운드 후, 3 유닛(지상유닛) 미만, 또는 수비 1 이하(이상): 공격과 함께 적습니다.'
help-keep: '지상군보존 위치 프랑스: 마지막 지상 유닛보다 항공기를 먼저 잃습니다.'
help-place: '배치 3 보병 위치 독일; 배치 1 잠수함 위치 sz113 [출발 독일]: 두 번째 메일에서 합니다.'
help-pass: '패스: 이번 단계에 아무 명령도 내리지 않습니다.'
help-losses: '손실 포병, 보병 [위치 프랑스]: 어느 유닛부터 잃을지 정하는 상시 명령입니다.'
help-scramble: '긴급발진 3 출발 런던 [도착 sz110] [적 4 이하]; 긴급발진 없음: 공군기지의 상시 명령이거나 질문에 대한 답입니다.'
help-intercept: '요격 2 위치 런던 [적 3 이하]; 요격 없음: 폭격에 대비한 상시 명령이거나 질문에 대한 답입니다.'
help-submerge: '잠수 항상, 안함, 단독, 질문 [위치 sz110]: 방어용 상시 명령입니다. 공격할 때는 잠수 위치 sz110 1 라운드 후.'
help-divert: '회항 sz98 -> 이집트: 갑판이나 기지를 잃은 항공기의 상시 명령입니다.'
help-muster: '소집 2 전차: 파리가 처음 해방될 때를 위한 프랑스의 상시 명령입니다.'
help-clear: '해제 긴급발진; 해제 전부: 상시 명령을 지웁니다.'

# For the web pages
game-name: Axis & Allies 1940
game-blurb: 육지와 바다와 하늘에서 벌어지는 제2차 세계대전.
game-name-global: Axis & Allies Global 1940
game-blurb-global: 일본, 중국, 앤잭이 더해져 전 세계에서 벌어지는 같은 전쟁.
