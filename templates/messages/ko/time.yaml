subject-reminder: '알림: {{n}}턴 명령'
subject-missed: '{{n}}턴 마감이 지났습니다'
subject-new-deadline: 마감이 바뀌었습니다
subject-extension-asked: 연장 요청
subject-extension-declined: 연장이 거절되었습니다
subject-away: 플레이어 부재 안내
subject-paused: 게임 일시정지
days: '{{count}}일'
hours: '{{count}}시간'
minutes: '{{count}}분'
pace: '턴 제한 시간: {{deadline}}.'
deadline-is: '{{n}}턴 마감: {{deadline}}.'
no-deadline: 이번 턴에는 마감이 없습니다.
clock-stopped: 게임이 일시정지되어 시간이 흐르지 않습니다.
given-back: '{{since}}부터 심판의 메일이 중단되거나 지연되었습니다. 잃은 시간은 돌려드립니다.'
clock-was-wrong: 심판의 시계가 잘못되어 있어 이번 턴의 시간을 새로 셉니다.
reminder: '{{n}}턴 명령({{seats}})의 마감은 {{deadline}}입니다.'
reminder-how: 이 메일에 명령을 답장하세요. "현황"은 현재 상황을 다시 보내 주고, "연장 2일"은 시간을 더 요청합니다.
policy-wait: 마감을 넘기면 게임은 기다리고 진행자에게 알립니다.
policy-fallback: 마감을 넘기면 그 자리의 명령 없이 턴이 진행되고, 질문에는 기본 답이 적용됩니다.
policy-bot: 마감을 넘기면 봇이 그 턴을 대신 둡니다.
missed: '{{seats}}의 명령 없이 {{n}}턴 마감이 지났습니다.'
missed-wait: 게임은 기다리고 있으며 진행자에게 알렸습니다. 지금도 명령을 답장할 수 있습니다.
missed-fallback: 명령 없이 턴이 진행됩니다.
missed-bot: 이번 턴은 봇이 대신 둡니다. 자리는 그대로 귀하의 것입니다.
missed-choices: 게임은 기다립니다. 그대로 두거나, 비밀번호와 "사유:"를 붙여 "mod extend 2d", "mod force", "mod order 자리", "mod replace 자리 bot" 중 하나를 보내세요.
too-late: 메일은 {{received}}에 서버에 도착했고, 명령 접수는 {{deadline}}에 끝났습니다.
too-late-to-wait: 마감이 지나 "대기"로 턴을 멈출 수 없습니다. 대신 "연장"을 요청하세요.
waiting: '"준비"를 보내거나 마감이 될 때까지 턴을 처리하지 않습니다.'
ready: 준비되었습니다. 모든 명령이 모이면 턴이 처리됩니다.
how-to-extend: '"연장 2일"이나 "연장 12시간"처럼 기간을 적으세요.'
extension-asked: '{{who}}: {{span}} 연장을 요청합니다. 동의하면 "연장", 아니면 "연장 아니요"라고 답장하세요. 모든 플레이어의 동의가 필요합니다.'
extension-declined: '{{who}}: 연장을 거절했습니다.'
extended-by-consent: 모든 플레이어가 동의해 마감이 {{span}} 연장됩니다.
extended-by-allowance: '{{who}}: 개인 연장 한도에서 {{span}}을 씁니다.'
allowance-left: '남은 연장 한도: {{span}}.'
how-to-be-away: '"부재 2027-01-05 2027-01-12"처럼 연-월-일로 적거나 "부재 취소"라고 쓰세요.'
absence-is-past: 부재의 마지막 날이 첫날보다 앞서거나 이미 지났습니다.
absence-too-long: '이 게임에서 부재는 최대 {{span}}입니다.{{#if isUnmoderated}} 더 길면 다른 플레이어에게 연장을 요청하세요.{{else}} 더 길면 진행자에게 문의하세요.{{/if}}'
away: '{{who}}: {{from}}부터 {{until}}까지 부재입니다. 그 사이에 걸린 마감은 복귀한 때부터 다시 셉니다.'
back: 부재 표시를 해제했습니다. 이미 옮겨진 마감은 그대로입니다.
no-pace: 턴에 마감이 없습니다.
length: '{{first}}{{#if second}} {{second}}{{/if}}{{#if third}} {{third}}{{/if}}'
on-the-move: '차례에 쓴 시간{{#if since}} ({{since}}부터){{/if}}'
policy-wait-alone: '마감을 넘기면 게임은 기다리고 플레이어들에게 알립니다.'
missed-wait-alone: '게임은 기다리고 있으며, 지금도 명령을 보낼 수 있습니다.'
subject-awaits-substitute: '{{n}}턴이 대체 플레이어를 기다립니다'
awaits-substitute: '{{seats}} 자리가 비어 있어 {{n}}턴은 대체 플레이어를 기다립니다.'
vacancy-choices: '그대로 두거나, 비밀번호와 "사유:"를 붙여 "mod replace 자리 주소", "mod replace open bot", "mod force" 중 하나를 보내세요.'
seat-filled: '차례인 자리의 플레이어가 바뀌어 모두의 이번 턴 시간이 늘어납니다.'
absences-too-long: '이 게임에서 부재는 최대 {{span}}이며, 이번 부재는 {{since}}에 시작한 지난 부재와 합산됩니다. 늦어도 {{until}}까지만 가능합니다.'
absence-replaced: '이 부재는 {{until}}까지였던 이전 부재를 대신합니다.'
brought-forward: '진행자가 마감을 앞당겼습니다. 이전 마감: {{was}}.'
long-extension: '마감이 {{days}}일 늦춰져 {{deadline}}에 끝납니다. 정말 이렇게 길게 연장하시겠습니까?'
say-yes: '맞다면 --yes를 붙여 명령을 다시 실행하세요.'
confirm-with-password: '답장에도 비밀번호가 필요합니다.'
vacancy-choices-alone: '아무도 오지 않으면 심판 운영자가 그 자리를 봇에게 맡기거나 승자를 정할 수 있습니다. 남은 플레이어끼리 "무승부"에 합의할 수도 있습니다.'
