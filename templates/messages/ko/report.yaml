# The subject
subject-yours: '내 차례{{#if seats}}: {{seats}}{{/if}} ({{n}}턴)'
subject-answer: '응답 필요{{#if seats}}: {{seats}}{{/if}} ({{n}}턴)'
subject-others: '{{#if seats}}{{seats}}{{else}}{{count}}개국{{/if}} 차례 ({{n}}턴)'
subject-welcome: '환영합니다! {{state}}'
subject-status: '현황 · {{state}}'
subject-both: '{{first}} · {{second}}'
subject-over: '게임 종료{{#if n}} ({{n}}턴){{/if}}. {{verdict}}'

# The masthead
title-welcome: 게임에 오신 것을 환영합니다
title-status: 현재 전황
title-closing: 최종 보고서
title-turn: '{{n}}턴 결과'
title-turns: '{{first}}~{{last}}턴 결과'
addressee: '{{seats}} 전용 보고서'

# The call
call-yours: 명령을 보내 주세요
call-answer: 응답을 보내 주세요
call-others: '{{#if count}}{{seats}}의 명령을 기다립니다{{else}}지금은 누구의 차례도 아닙니다{{/if}}'
deadline: '마감: {{deadline}}'
no-deadline: 마감은 없습니다.
how-to-reply: 이 메일에 답장하면서 인용문 위에 명령을 한 줄에 하나씩 쓰세요.
if-silent: '마감을 넘기면: {{fallback}}'
several-asked: '맡은 자리마다 따로 답합니다. 각 자리의 답 위에 {{or lines}} 줄을 넣으세요.'
seat-line: '"자리 {{seat}}"'
for-seat: '{{seat}} — {{text}}'
default-answer: '기본 답: {{fallback}}'
also-due: '함께 차례인 국가: {{seats}}.'
nothing-to-do: 지금은 하실 일이 없습니다.
game-over: 게임이 끝났습니다

# The sections
map: 지도
no-map: 이번에는 지도를 그리지 못했습니다. 보고서의 나머지 내용은 온전합니다.
chronicle: 연대기
battle-logs: 전투 기록
logs: 상세 기록
balance: 결산서
standings: 순위
dice: 주사위
form: 다음 메일 쓰기
left-out: 내용이 길어 일부를 생략했습니다. 전체 내용은 이 메일의 일반 텍스트 본문에 있습니다.
too-long: 메일이 너무 커지지 않도록 일부를 생략했습니다. "보고서"와 턴 번호를 보내면 그 턴만 따로 받습니다.
logs-left-out: '메일이 잘리지 않도록 앞선 기록 {{count}}건을 생략했습니다. 모든 기록은 이 메일의 일반 텍스트 본문에 있습니다.'

# The chronicle and the logs
turn: '{{n}}턴'
number: '제{{n}}호'
world-event: 세계의 사건
quiet:
  - 사관은 적을 일을 찾지 못한다.
  - 사방이 고요하여 사관의 먹만 말라 간다.
rolled: 주사위
rules: '규칙 {{numbers}}'

# Odds
chance: '{{percent probability}}'
chance-nearly-all: 99.9% 초과
chance-nearly-none: 0.1% 미만
odds-win: '공격 측 승리 {{chance}}'
odds-hold: '방어 성공 {{chance}}'
odds-undecided: '양측 잔존 {{chance}}'
odds-mutual: '양측 전멸 {{chance}}'
odds-before: '전투 전 확률: {{outcomes}}.{{#if sampling}} {{sampling}}{{/if}}'
odds-ahead: '확률: {{outcomes}}.'
odds-losses: '예상 손실: 공격 측 {{num attacker}}, 방어 측 {{num defender}}.'
odds-sampled: '모의 전투 {{trials}}회로 추정, 오차 ±{{percent margin}}.'

# The balance sheet
money: '{{n}}턴 수입과 지출{{#if treasury}}: {{treasury}}{{/if}}'
money-before: 이월 잔액
money-after: 남은 잔액
your-orders: '{{n}}턴 명령과 결과'
standing-orders: 적용 중인 상시 명령

# The dice footer
luck: 지금까지의 주사위 운
dice-how: 각 턴의 주사위는 명령을 받기 전에 정해 둔 비밀값에서 나옵니다. 비밀값 바이트의 SHA-256을 구해, 턴 시작 전에 장부에 기록된 약정값과 비교하면 확인할 수 있습니다.
commitment: 약정값
secret: 비밀값
seed: 시드
pledges: 보관용 기록
next-commitment: '{{n}}턴 약정값'
ledger-head: 장부의 최신 해시
game-secret-hash: 게임 비밀값의 해시
game-secret: 게임 비밀값
roll-commitment: 다음 자유 굴림의 약정값

# The order form
form-sample: '그대로 보내도 되는 명령 예시:'
form-link: 명령 쓰기
form-link-idle: 심판에게 메일 쓰기
form-hint: >-
  링크로 여는 새 메일에는 비밀번호가 필요하며, #으로 시작하는 줄은 메모로 취급합니다. 이 보고서에 답장해도 명령이 접수되니 다른 사람에게 전달하지 마세요. "도움말"이라고 보내면 모든 명령을 안내해 드립니다.
