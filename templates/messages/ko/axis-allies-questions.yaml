# The questions
forces: '공격: {{attackers}}. 방어: {{defenders}}.'
retreat: '{{place}} 전투는 {{round}}라운드가 끝났지만 승부가 나지 않았습니다. {{forces}} 계속 싸우시겠습니까? {{answers}}'
retreat-answers: '한 라운드 더 싸우려면 "계속", 이 전투에서 더 묻지 않게 하려면 "계속 항상", 물러나려면 "후퇴"{{#if retreats}}({{or retreats}}){{/if}}라고 답해 주세요.{{#if hasSubmarines}} "잠수"라고 답하면 전투는 계속하고 잠수함은 가능한 즉시 잠수합니다.{{/if}}'
retreat-to: '"후퇴 도착 {{to}}"'
submerge: '{{place}} 전투의 {{round}}라운드가 곧 시작되며, 잠수함이 잠수할 수 있습니다. {{forces}} 잠수하려면 "잠수", 싸우려면 "계속"이라고 답해 주세요.'
default-continue: '공격을 한 라운드 더 계속합니다.'
default-retreat: '공격 부대가 후퇴합니다.'
default-submerge: '잠수함이 잠수합니다.'
default-stay: '잠수함이 남아서 싸웁니다.'

# The odds of each answer
if-continue: '끝까지 싸울 경우'
if-retreat: '후퇴할 경우'
if-submerge: '잠수함이 잠수할 경우'
if-stay: '잠수함이 끝까지 싸울 경우'
dice-so-far: '지금까지의 주사위'
dice-of-round: '{{#if round}}{{round}}라운드{{else}}첫 라운드 전{{/if}}: {{join volleys "; "}}.'
dice-of: '{{power}} {{faces}} (명중 {{hits}})'
you-keep: '남는 병력: {{force}}.'

# Refusals
one-answer: '이 질문에는 답을 하나만 할 수 있는데, 앞 줄에서 이미 답했습니다. 원하는 줄만 남겨 주세요.'
not-an-answer: '이 줄은 질문에 대한 답이 아닙니다. {{answers}}'
submerge-answers: '이 줄은 질문에 대한 답이 아닙니다. "잠수" 또는 "계속"이라고 답해 주세요.'
not-asked: '질문에 대한 답이지만 받은 질문이 없습니다. 라운드마다 결정하려면 공격 명령과 함께 "질문"과 전투 장소를 보내 주세요.'

# Orders as understood
order-ask: '{{place}} 전투에서 라운드가 끝날 때마다 묻기'
order-continue: '{{#if always}}더 묻지 않고 전투 계속{{else}}한 라운드 더 전투{{/if}}'
order-retreat: '지금 후퇴{{#if to}}: {{to}}{{/if}}'
order-submerge: '이 전투의 잠수함 잠수'

# Help
tap-ask: '라운드마다 묻기'
help-ask: '질문 위치 sz10: 공격 명령과 함께 보내면 라운드가 끝날 때마다 전투를 멈추고 결정을 묻습니다.'
help-continue: '계속; 계속 항상; 후퇴; 잠수: 전투 도중 질문을 받았을 때의 답입니다.'
