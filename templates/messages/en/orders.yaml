a-number: a number
a-place: a place
a-seat: a nation
a-unit: a unit
a-verb: an order
nothing: nothing
ambiguous: '"{{word}}" could be {{or meanings}}. Say which.'
bad-count: '"{{word}}" won''t do as a count. Give a whole number, {{least}} or more.'
game-over: The game is over, so it takes no more orders.
unread-sign: 'The sign "{{sign}}" may change this order, and is not read. Write the order without it.'
left-over: 'The order ends before "{{words}}". Put one order on each line, and start a remark with #.'
line-too-long: This line is longer than {{limit}} characters. Split it into several orders.
missing: The line stops where {{wanted}} should come.
no-such-seat: 'There is no seat "{{word}}". The seats are {{seats}}.'
not-due: It is not this seat's turn. Only standing orders can be taken now.
too-large: '{{word}} is too large. No number in an order may exceed {{limit}}.'
unknown: '"{{word}}" stands where {{wanted}} should.{{#if suggestion}} Did you mean "{{suggestion}}"?{{/if}}'
unknown-verb: '"{{word}}" is not an order. Did you mean "{{suggestion}}"? If the line is only a remark, start it with #.'
too-many-faults: There are {{limit}} faults already, so the orders from this line on were not checked. Mend those above, and send them all again.
garbled: This line arrived garbled, since your mail program names one encoding and uses another. Set it to Unicode (UTF-8), and send the mail again.
not-understood: 'This line was not understood, and may be about the game. If it is an order, put its verb first. If it is only a remark, start it with #.'
under-reservation: 'This order stands under "{{heading}}". The referee takes no order on a condition, with a "not", or for another turn. Send only what is to be done now.'
with-reservation: 'This order has a condition, a "not" or another time before it. Send only what is to be done now, or start the line with # if it is only a remark.'
below-signature: 'This line stands below "--", where a signature goes, so it was not obeyed. If it is an order, put it above.'
in-a-quote: 'This line is marked as a quote, so it was not obeyed.'
crossed-out: 'A cross or a question mark on this line may take it back, so it was not obeyed.'
no-answer: 'You were asked a question, and this line doesn''t answer it. To take the default, send "pass".'
obscure-heading: This heading was not understood, and may put a condition on the orders below it.
whose-verb: A later part of this line may be a move, or may share the verb of the order before it. Give it a verb of its own.
