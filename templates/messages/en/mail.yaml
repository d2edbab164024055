damaged: Your mail arrived damaged, and its text can't be found. Send it again, as plain text if you can.
encrypted: Your mail is encrypted or sealed, and the referee can't open it. Send it again with encryption and signing turned off.
files-passed-over: 'Not read: {{and files}}. Orders count only in the mail itself or in a .txt file.'
headers-too-long: Your mail's headers are too long to read. Send your orders in a new mail instead of a reply, with your password.
html-too-deep: Your mail's formatting is nested more than {{limit}} levels deep. Delete the quoted history, or send it as plain text.
line-too-long: Line {{line}} of your mail is longer than {{limit}} characters. Break it into shorter lines.
only-a-quote: Your mail seems to hold only a quoted or forwarded letter. If you typed inside or below it, your words can't be told from the quote. Send them again at the very top of the mail.
quote-unclear: Near line {{line}}, your own words can't be told from the quoted mail. Send your orders again at the very top of the mail, and delete the quote.
too-intricate: Your mail has more than {{parts}} parts, or parts nested more than {{depth}} deep. Send it again without attachments.
too-large: Your mail is larger than {{limit}} MB. Send it again without attachments.
too-long: Your mail has more than {{limit}} lines, counting its quotes. Delete the quoted history and send it again.
too-many-lines: Your mail has more than {{limit}} lines of new text. Send only your orders.
too-much-text: Your mail holds more than {{limit}} MB of text. Delete the quoted history and send it again.
undecodable: Your mail's text can't be read in the encoding {{charset}}. Set your mail program to Unicode (UTF-8), and send it again.
undecodable-file: The text of {{file}} is in an encoding that the referee can't read. Save it with the encoding UTF-8 and send it again, or type your orders in the mail itself.
unread-file: The referee can't read {{and files}}, and your orders may be there. Type them in the mail itself or attach a .txt file, and leave other files out.
without-attachments: This mail was too large for a mail server, so it comes without its pictures and attachments.
without-pictures: This mail was too large for a mail server, so it comes without its pictures.
