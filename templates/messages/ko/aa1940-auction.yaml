terms: 연합국을 맡는 대가로 받을 추가 유닛의 IPC를 입찰합니다. 더 낮게 부른 쪽이 연합국과 그 돈을 가져갑니다. "입찰 -3"처럼 0보다 낮으면 추축국이 그 돈을 받습니다.
bid: 연합국({{#if isForAxis}}추축국에 {{ipcs}} IPC 제공{{else if ipcs}}추가 {{ipcs}} IPC{{else}}추가 IPC 없음{{/if}})
