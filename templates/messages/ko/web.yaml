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
drop: '폐기'
stuck-mail: '발송이 막힌 메일'
evidence: '명령, 주사위, 규칙'
case-file: '사례 파일 보기'
amend: '고치기'
desk-tab: 데스크
field-turn: '무효로 할 첫 턴'
turn-choice: '{{n}}턴{{#if title}} · {{title}} · {{seats}}{{/if}}{{#if later}} (및 이후 {{later}}개){{/if}}'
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
form-order: '자리'
form-extend: '2일 | 2027-01-05 21:00'
form-dispute: '번호 | 번호 파일'
form-number: '번호'
form-replace: '자리 주소 | 자리 봇 | 자리 공석'
form-address: '자리 주소'
form-observer: '추가 주소 | 제거 주소'
form-handover: '주소'
form-drop: '번호 | 주소'
form-set: '설정 값'
form-end: '승자 | 무승부'
field-orders: 명령(한 줄에 하나씩)
field-changes: 변경 사항(한 줄에 하나씩)
field-text: 내용
field-reason: 사유(모두에게 공개됩니다)
preview: 미리 보기
previewed: 실행하면 이렇게 됩니다. 아직 바뀐 것은 없습니다.
outdated: '미리보기 이후 게임이 바뀌어 아직 실행하지 않았습니다. 지금 실행하면 다음과 같이 됩니다.'
confirm: 실행
done: '완료되었습니다.'
repeated: '이미 완료되었습니다. 두 번 실행하지 않습니다.'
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
hint-edit: '각 수정을 경로 = 값(또는 +=, -=) 형식으로 한 줄에 하나씩 쓰거나 ";"로 나누세요. 경로는 포지션 보기에서 확인할 수 있고, 지도에서는 경로가 필요 없습니다.'
verb-rollback: 되돌리기
hint-rollback: '선택한 턴과 그 이후의 모든 턴을 무효로 합니다. 주사위는 기록에 남습니다.'
verb-end: 게임 종료
hint-end: '게임을 끝내고 비밀값을 공개합니다. 승자를 적거나 "무승부"라고 적고, 결과 없이 끝내려면 비워 두세요.'
verb-turns: '턴 목록'
hint-turns: '최근 턴과 각 턴을 진행한 쪽을 보여 줍니다.'
verb-dispute: '이의 보기'
hint-dispute: '명령, 주사위, 규칙을 보여 주며, "case"를 붙이면 그것을 재현하는 파일을 보여 줍니다.'
verb-amend: '덧붙인 글 고치기'
hint-amend: '검토 중인 보고서에 덧붙인 글을 새로 씁니다.'
verb-retract: '덧붙인 글 빼기'
hint-retract: '검토 중인 보고서에서 덧붙인 글을 뺍니다. 플레이어는 보지 못합니다.'
verb-drop: '막힌 메일 폐기'
hint-drop: '발송되지 않는 메일 하나, 또는 한 주소로 가는 막힌 메일 전부를 폐기합니다.'
edit-on-map: '지도에서 수정'
editor-pick: '수정할 대상'
editor-hint: '지도에서 지역을 누르거나 목록에서 고르세요. 다른 곳으로 옮겨도 수정 내용은 유지되며, 미리보기를 보기 전에는 아무것도 실행되지 않습니다.'
editor-off-map: '지도 밖'
editor-rest: '게임 전체'
editor-nothing: '포지션에 이 지역에 관한 내용이 없습니다.'
editor-unchanged: '바뀐 항목이 없습니다. 무언가를 추가하려면 "대상"을 고르고 내용도 채우세요.'
editor-more: '{{#if to}}{{to}}: 추가…{{else}}다른 항목…{{/if}}'
editor-add: '추가'
editor-which: '대상'
editor-value: '값'
editor-remove: '제거'
editor-keep: '유지하고 계속'
editor-changes: '지금까지의 수정'
editor-closed: '지금은 포지션을 수정할 수 없습니다.'
editor-moved: '그 양식을 연 뒤 직접 한 수정이나 다른 일로 포지션이 바뀌었습니다. 지금의 포지션은 다음과 같습니다.'

# The post office
post-office: 우체국
post-title: 연습 우체국
post-intro: 게임판에서 봇과 겨루고, 플레이어가 받게 될 메일을 읽어 보세요. 어떤 메일도 이 컴퓨터를 벗어나지 않습니다.
open-board: 게임판 열기
mailboxes: 메일함
moderator: 진행자
mail-count: 메일 {{count}}통
your-move: 내 차례
new-game: 봇과 새 게임 시작
play-as: 플레이할 자리
start: 시작
busy: 심판이 처리 중입니다…
inbox: 받은 메일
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

# The board page
board-map: 지도
board-map-keys: 화살표 키로 지도를 움직이고, 더하기와 빼기 키로 확대하거나 축소합니다.
board-zoom-in: 확대
board-zoom-out: 축소
board-go-to: 바로 가기…
board-whole: 전체 지도
board-views: 지도의 부분
board-spaces: 장소
board-legend: 범례
board-close: 닫기
board-empty: 여기에는 아무것도 없습니다.
board-loading: 게임판을 준비하고 있습니다…
board-needs-script: 이 페이지에는 JavaScript가 필요합니다. 명령은 언제든 메일로 보낼 수 있습니다.
board-unreachable: 지금은 심판에 연결할 수 없습니다. 초안은 이 브라우저에 보관되어 있습니다.
board-seat: 내 자리
board-menu: 메뉴
board-resize: 패널 넓히기
board-play: 플레이
board-orders: 명령
board-report: 보고서
board-read-report: 보고서 읽기
board-tap-hint: 테두리가 있는 장소를 누르면 명령을 내릴 수 있고, 다른 장소를 누르면 그곳의 상황을 볼 수 있습니다.
board-stacks: 명령을 내릴 수 있는 장소
board-tap-place: 밝게 표시된 장소를 누르세요.
board-no-way: 이들이 함께 갈 수 있는 곳이 없습니다. 더 적게 고르세요.
board-all: 전부
board-none: 해제
board-more: 늘리기
board-fewer: 줄이기
board-price: 개당
board-left: '남은 금액:'
board-back: 뒤로
board-done: 완료
board-undo: 되돌리기
board-remove: 삭제
board-text: 명령 텍스트
board-text-hint: 누른 내용이 여기에 명령으로 적힙니다. 한 줄에 하나씩 직접 입력해도 됩니다.
board-help: 명령을 쓰는 법
board-unchecked: 이 파일은 명령을 검사하지 못합니다. 메일이 도착하면 심판이 검사합니다.
board-old-draft: 이전 턴에 작성한 내용입니다.
board-restore: 지금 사용
board-discard: 버리기
board-review: 검토
board-send: 명령 보내기
board-send-changes: 변경 보내기
board-sending: 보내는 중…
board-sent: 이 명령은 접수되었습니다.
board-sent-note: 보냈습니다. 접수증은 메일로 갑니다.
board-not-taken: 심판이 접수하지 않았습니다. 이유는 메일로 갑니다.
board-withdraw: 철회
board-withdraw-all: 모든 자리의 명령 철회
board-message: 외교와 그 밖의 지시
board-message-hint: 메일처럼 쓰세요. "도움말"을 보내면 쓸 수 있는 말을 모두 알려 드립니다.
board-send-message: 메시지 보내기
board-mend-first: 빨간색으로 표시된 부분을 고친 뒤 보내세요.
board-doubts: 이해하지 못한 줄이 있어 확정을 요청하게 됩니다.
board-held: 확정하실 때까지 심판이 이 내용을 보류합니다.
board-confirm: 확정
board-password: 비밀번호
board-open: 열기
board-outdated: 이전 턴의 링크이므로 게임판을 볼 수만 있습니다. 명령을 내리려면 가장 최근 메일의 링크를 여세요.
board-new-link: 새 링크를 메일로 받기
board-mail: 메일로 보내기
board-mail-check: 검사
board-mail-long: 링크에 담기에는 너무 깁니다. 빈 메일이 열리고 본문이 복사되니 붙여 넣으세요.
board-mail-password: '"password" 뒤에 비밀번호를 적으세요.'
board-copy: 복사
board-copied: '평소 쓰는 주소에서 이 내용을 붙여 넣어 보내세요. 받는 주소:'
board-locked: '{{n}}턴의 명령이 잠겼고, 주사위를 기다리고 있습니다.'
board-dead-link: 이 링크로는 더 이상 게임판을 열 수 없습니다. 가장 최근 메일의 링크를 쓰거나, 비밀번호와 함께 "현황"을 보내 새 링크를 받으세요.
board-needs-password: 항상 비밀번호를 요구하도록 설정하셨습니다.
board-wrong-password: 비밀번호가 틀렸습니다.
board-moved: 페이지를 연 뒤 게임이 진행되어 아무것도 보내지 않았습니다.
board-busy: 심판에 요청이 너무 많았습니다. 1분 안에 다시 이어집니다.
board-command: 보내실 때 심판이 읽습니다.
board-talk: 명령이 아니므로 건너뜁니다.
board-link: 게임판에서 이번 턴 두기
board-enclosed: 게임판을 첨부했습니다. 파일을 브라우저에서 열고 눌러서 명령을 만들면 메일을 대신 써 줍니다. 인터넷 없이도 됩니다. 본인만 아는 정보가 담겨 있고 본인 이름으로 명령을 낼 수 있으니 누구에게도 전달하지 마세요.
