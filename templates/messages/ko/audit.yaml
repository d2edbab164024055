whole-table: 전체
luck-none: '{{who}}: 아직 굴린 주사위가 없습니다.'
luck-hits: '{{who}}: 주사위 {{dice}}개 중 {{scored}}개 명중, 기댓값 {{num expected}} (z = {{signed z}}). {{verdict}}'
luck-faces: '{{who}}: {{range}} 주사위 {{dice}}개의 평균 {{num mean}}, 기댓값 {{num expected}} (z = {{signed z}}). {{verdict}}'
too-few: 운을 따지기에는 주사위가 너무 적습니다.
average: 평균 수준입니다.
bit-lucky: 운이 조금 좋지만 흔한 정도입니다.
bit-unlucky: 운이 조금 나쁘지만 흔한 정도입니다.
lucky: 운이 좋습니다. 공정한 주사위로도 40명에 한 명꼴로 겪는 일입니다.
unlucky: 운이 나쁩니다. 공정한 주사위로도 40명에 한 명꼴로 겪는 일입니다.
very-lucky: 운이 매우 좋습니다. 공정한 주사위로도 700명에 한 명꼴로 겪는 일입니다.
very-unlucky: 운이 매우 나쁩니다. 공정한 주사위로도 700명에 한 명꼴로 겪는 일입니다.
bit-high: 조금 높지만 흔한 정도입니다.
bit-low: 조금 낮지만 흔한 정도입니다.
high: 높은 편입니다. 공정한 주사위로도 40명에 한 명꼴로 겪는 일입니다.
low: 낮은 편입니다. 공정한 주사위로도 40명에 한 명꼴로 겪는 일입니다.
very-high: 매우 높습니다. 공정한 주사위로도 700명에 한 명꼴로 겪는 일입니다.
very-low: 매우 낮습니다. 공정한 주사위로도 700명에 한 명꼴로 겪는 일입니다.
