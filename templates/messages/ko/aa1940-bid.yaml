# The step
calendar: 입찰 배치
task: '{{josa power "이/가"}} {{side}} 전체의 입찰액 {{money}} IPC를 배치할 차례입니다. 한 줄에 유닛 하나를 평소 가격으로, 그 나라의 유닛이 이미 있는 곳에, 한 곳에 하나까지 추가합니다. "입찰 2 ipc 소속" 뒤에 나라 이름을 적으면 돈으로 받습니다.'
fallback: 입찰액 전부가 {{power}} 국고에 들어갑니다.
primer: '{{side}}에는 입찰액 {{money}} IPC가 있습니다. 첫 차례 전에 {{josa power "이/가"}} 이를 진영 내 어느 나라에든 유닛이나 돈으로 배분합니다.'
no-bid: '"bid" 단계에는 0보다 큰 "bid" 옵션이 필요합니다'

# Orders as understood
order-unit: '{{place}}에 {{#if power}}{{power}} 소속 {{/if}}{{force}} 추가'
order-money: '{{#if treasury}}{{treasury}}{{else}}자국{{/if}} 국고에 {{money}} IPC 추가'

# Refusals and warnings
bid-step-only: 입찰 배치는 입찰이 있는 게임에서 첫 차례 전에만 합니다.
only-bids: '지금은 입찰 배치만 합니다. "입찰 1 보병 위치 이집트"처럼 모든 줄을 "입찰"로 시작해 주세요. 차례는 그 뒤에 시작됩니다.'
one-unit: 입찰 유닛은 한 곳에 하나까지만 놓습니다. 유닛마다 줄과 장소를 따로 적어 주세요.
units-only: 입찰액으로는 시설이나 반파된 함선을 살 수 없습니다.
space-taken: '{{earlier}}번 줄에서 이미 {{place}}에 유닛을 추가했습니다. 입찰 유닛은 한 곳에 하나까지만 놓습니다.'
nobody-there: '{{place}}에는 아군 유닛이 없습니다. 입찰 유닛은 유닛이 이미 있는 곳에만 놓습니다.'
no-unit-there: '{{place}}에는 {{power}} 유닛이 없습니다. 입찰 유닛은 같은 나라의 유닛이 있는 곳에만 놓습니다.'
whose: '{{place}}에는 {{and powers}}의 유닛이 함께 있습니다. 줄 끝에 "소속"과 나라 이름을 적어 주세요.'
other-side: '입찰액은 아군 진영의 것이므로 {{power}}에 줄 수 없습니다.'
not-for-this-power: '{{power}}의 입찰 유닛은 다음만 가능합니다: {{or units}}.'
wrong-element: '이 유닛은 {{place}}에 놓을 수 없습니다. 함선은 바다에, 지상 유닛과 전략폭격기는 육지에, 그 밖의 항공기는 육지나 갑판에 놓습니다.'
no-deck: '{{place}}에 있는 {{power}} 항공모함에는 빈 갑판이 없습니다.'
too-dear: '이 줄에는 {{cost}} IPC가 필요한데 남은 입찰액은 {{left}} IPC입니다.'
warn-unspent: '쓰지 않은 입찰액 {{left}} IPC는 {{power}} 국고에 들어갑니다.'

# The report
chronicle-units: '개전 전야, {{josa side "이/가"}} 입찰액 {{money}} IPC로 전력을 보강했습니다.'
chronicle-money: '개전 전야, {{josa side "이/가"}} 입찰액 {{money}} IPC를 국고에 넣었습니다.'
note-unit: '{{power}} 입찰 배치, {{place}}: {{force}}.'
note-money: '{{#if isChange}}남은 입찰액{{else}}입찰액 중{{/if}} {{amount}} IPC가 {{treasury}} 국고에 들어갔습니다.'
money: 입찰액

# The board page and help
tap-unit: 입찰 유닛 배치
tap-here: '여기에 {{power}} 입찰 유닛 배치'
tap-money: 입찰액을 돈으로 받기
pick-unit: '어느 유닛입니까? 남은 입찰액 {{left}} IPC'
pick-money: '얼마입니까? 남은 입찰액 {{left}} IPC'
choice-unit: '{{unit}}, {{cost}} IPC'
help: '입찰 1 잠수함 위치 sz98 [소속 영국]; 입찰 2 ipc 소속 소련: 첫 차례 전에 입찰액을 배치합니다.'
