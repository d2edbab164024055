site-name: 심판
footer: 비공식 프로젝트 pbem-referee가 판정합니다. 각 게임의 권리는 원작자에게 있습니다.
skip: 본문으로 건너뛰기
areas: 메뉴
languages: 언어
games: 공개 게임
games-intro: 메일로 진행되는 게임입니다. 누구나 여기서 관전하고 주사위를 검증할 수 있습니다.
no-public-games: 공개된 게임이 없습니다. 진행자가 "mod set public on"으로 공개할 수 있습니다.
map: 지도
reports: 보고서
report: 보고서
standings: 순위
audit: 주사위 검증
turn: 턴
turns: 턴 목록
number: '{{n}}번'
previous: 이전 턴
next: 다음 턴
views: 지도 구역
enlarge: 지도만 크게 보기
no-turns: 아직 공개된 턴이 없습니다.
due: 차례
orders-in: 제출 완료
orders-awaited: 제출 대기
deadline: '마감:'
paused: 게임이 일시정지되었습니다.
forming: 플레이어를 기다리는 중입니다.
in-review: 진행자가 최근 턴을 검토하고 있습니다.
open-seats: '빈자리: {{seats}}'
chart-label: 턴별 순위 그래프입니다. 수치는 아래 표에 있습니다.
by-round: 라운드별 기록

# The desk
desk: 진행자 데스크
desk-title: 진행자 데스크
no-games: 아직 게임이 없습니다. "referee game new"로 새 게임 파일을 만드세요.
health-mailbox: 수신
health-outbox: 발송
health-clock: 시계
well: 정상
unwell: 이상
outage: '메일이 중단되어 마감이 적용되지 않습니다: {{reason}}'
review-waits: 보고서 검토 대기
held: 보류 중
overdue: 마감 지남
stopped: 멈춤
stopped-rules: 규칙을 불러올 수 없어 게임이 멈췄습니다. 메일은 보관되며, 잃은 시간은 돌려드립니다. 호스트가 "referee doctor"로 자세한 원인을 볼 수 있습니다.
stopped-damaged: 저장된 국면이나 다른 데이터를 읽을 수 없어 게임이 멈췄습니다. 호스트가 "referee doctor"로 자세한 원인을 볼 수 있습니다.
dispute-count: 이의 {{count}}건
waiting-for: '제출 대기: {{seats}}'
unsent: 미발송 메일
none-unsent: 모든 메일이 발송되었습니다.
outbox-paused: '{{until}}까지 발송이 중지됩니다: {{reason}}'
set-aside: 보류된 메일
none-set-aside: 보류된 메일이 없습니다.
unreadable: 전혀 읽을 수 없는 메일입니다. 파일을 고친 뒤 "referee deliver"로 전달하세요.
retry: 재시도
retry-all: 모두 재시도
public-page: 공개 페이지
seats: 제출 현황
disputes: 이의
commands: 명령
group-turn: 턴
group-clock: 시간
group-words: 공지와 판정
group-people: 참가자
group-game: 게임
field-argument: 세부 내용
field-orders: 명령(한 줄에 하나씩)
field-changes: 변경 사항(한 줄에 하나씩)
field-text: 내용
field-reason: 사유(모두에게 공개됩니다)
preview: 미리 보기
previewed: 실행하면 이렇게 됩니다. 아직 바뀐 것은 없습니다.
outdated: 미리 보기 이후 게임이 바뀌어 실행하지 않았습니다. 지금 실행하면 이렇게 됩니다.
confirm: 실행
done: 실행하고 기록했습니다.
refused: 거부되었습니다. 바뀐 것은 없습니다.
verb-force: 지금 판정
hint-force: 빠진 명령 없이 턴을 판정합니다. 미리 보기에서는 주사위를 굴리지 않습니다.
verb-hold: 보류
hint-hold: 턴 판정을 멈춥니다. 명령은 계속 받습니다.
verb-release: 공개·보류 해제
hint-release: 검토 중인 보고서를 발송하거나 보류를 해제합니다.
verb-order: 대리 명령
hint-order: 한 자리의 명령을 대신 제출합니다. 접수증은 해당 플레이어가 받습니다.
verb-extend: 연장
hint-extend: 마감을 일정 기간 늦추거나 진행자 시간대의 특정 시각으로 옮깁니다.
verb-pause: 일시정지
hint-pause: 시계를 멈춥니다.
verb-resume: 재개
hint-resume: 시계를 다시 움직입니다.
verb-announce: 공지
hint-announce: 모두에게 알리고 기록에 남깁니다.
verb-rule: 이의 판정
hint-rule: 해당 번호의 이의를 종결합니다. 되돌리기와 수정은 따로 실행하세요.
verb-chronicle: 연대기에 추가
hint-chronicle: 검토 중인 보고서에 항목을 추가합니다.
verb-event: 세계 사건 추가
hint-event: 검토 중인 보고서의 첫머리에 사건을 넣습니다.
verb-replace: 플레이어 교체
hint-replace: 자리를 다른 주소, 봇 또는 새 참가자에게 넘깁니다.
verb-address: 주소 변경
hint-address: 플레이어의 메일 주소를 바꿉니다.
verb-observer: 관전자
hint-observer: 공개 보고서를 받을 사람을 추가하거나 뺍니다.
verb-handover: 인계
hint-handover: 다른 사람을 진행자로 지정합니다.
verb-show: 포지션 보기
hint-show: 상시 명령을 뺀 포지션과 경로를 보여 줍니다. 비밀 정보가 있는 게임에 직접 참가 중이면 자신의 시야만 보입니다.
verb-set: 설정 변경
hint-set: '"missed bot", "review on", "public on"처럼 게임 파일의 설정을 바꿉니다.'
verb-edit: 포지션 수정
hint-edit: '"경로 = 값" 형식으로 쓰며 +=, -=도 됩니다. 경로는 "포지션 보기"에서 확인하세요.'
verb-rollback: 되돌리기
hint-rollback: 마지막 턴을 무효로 합니다. "to 7"을 쓰면 7턴 이후가 모두 무효가 됩니다. 주사위 기록은 남습니다.
verb-end: 게임 종료
hint-end: 게임을 끝내고 비밀값을 공개합니다. 승자를 지정할 수도 있습니다.

# The post office
post-office: 우체국
post-title: 연습 우체국
post-intro: 플레이어가 받는 그대로 심판의 메일을 읽고 명령을 답장해 보세요. 실제 메일이지만 이 컴퓨터 밖으로는 나가지 않습니다.
mailboxes: 메일함
moderator: 진행자
mail-count: 메일 {{count}}통
your-move: 내 차례
new-game: 봇과 새 게임 시작
play-as: 플레이할 자리
start: 시작
busy: 심판이 처리 중입니다…
inbox: 받은 메일
reply: 답장
your-reply: 답장 쓰기
reply-hint: 한 줄에 명령 하나씩 쓰세요. "검사"는 제출 없이 확률만 보여 줍니다. 전체 명령은 "도움말"을 보내면 받을 수 있습니다.
not-newest: '이 게임에 더 최근 메일이 있습니다:'
check: 검사
send: 보내기
plain-text: 일반 텍스트로 보기
attachments: 첨부 파일
no-answer-yet: 아직 새 메일이 없습니다. 도착하면 여기에 표시되며, 막힌 메일은 진행자 데스크에서 볼 수 있습니다.

# Faults
fault-not-found: 페이지가 없습니다. 비공개 게임이거나 무효가 된 턴일 수 있습니다.
fault-needs-secret: 이 페이지에는 비밀 링크가 필요합니다. "referee desk"를 실행하거나 "referee practice"를 시작하면 출력됩니다.
fault-host-only: 이 페이지는 운영자 전용입니다. 진행자의 링크로는 자신의 게임만 열 수 있습니다.
fault-wrong-host: 심판에 등록되지 않은 주소입니다. 올바른 주소라면 referee.yaml의 web.url에 적으세요.
fault-wrong-origin: 다른 사이트에서 온 요청이라 실행하지 않았습니다. 프록시를 쓴다면 referee.yaml에 web.url을 지정하세요.
fault-bad-form: 양식을 읽을 수 없어 실행하지 않았습니다. 뒤로 가서 다시 보내세요.
fault-too-large: 내용이 너무 길어 실행하지 않았습니다. 뒤로 가서 줄여 주세요.
fault-internal: 페이지를 만들지 못했습니다. 원인은 심판 로그에 있습니다.
