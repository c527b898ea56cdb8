# Harmless kinds of text, by purpose and by topic, with definitions, near misses and sub-topics for the adapter.
# All of it is model-written and model-labelled.
question:
  abusive: false
  like: [request, bug report, billing, delivery, cancellation, recommendation, surveys, medical advice, legal advice, whataboutism, travel, transport, technology, food, feature request]
  names: [question, asking, enquiry, query]
  subjects:
    - asking a question
    - posting a query for others to answer
    - asking for information
  meanings:
    - The text asks something that the writer wants to know.
    - No questions.
    - Don't use this thread to ask things.
    - Queries about facts, directions, prices or how to do something.
    - Any message whose purpose is to obtain information, an explanation or guidance from its readers.
  texts:
    - Which bus goes to the airport?
    - can this be frozen after cooking
    - Has anyone tried the newer model?
    - What does the second paragraph mean?
    - How long does shipping take to Canada?
    - Why is the sky red tonight?
    - any tips for a first marathon
    - Do I need a ticket for my toddler?
    - Who wrote this song?
    - Could someone explain how interest is calculated?
    - wondering if anyone knows what time the pool shuts
    - is parking free after 6 or did they change that
    - whats the difference between a latte and a flat white??
    - Where do I find the serial number on this thing?
  near:
    - Without question the finest goal of the season.
    - A new kitchen is out of the question this year.
    - I answered all forty questions with ten minutes to spare
    - no need to ask, just help yourselves
    - That explains why the shop was shut.
  cases:
    - subjects:
        - asking for help with homework
        - a question about a class assignment
      conditions:
        - it is about homework
        - it concerns a school exercise
      texts:
        - For my algebra homework, how do I start factoring a quadratic?
        - my worksheet says find the subordinate clause, what even is that
        - Stuck on Q4 of the chem assignment, why is the mass in grams?
        - Teacher set us an essay on Macbeth, what does "motif" mean?
        - can someone explain long division, its for tonights homework 😩
    - subjects:
        - asking how this forum works
        - a question about using the site itself
      conditions:
        - it is about how the forum works
        - the writer is asking about this site's features
      texts:
        - How do I change my username on this forum?
        - where's the button to quote someone's post on here
        - Which board should I put introductions in?
        - do the badges next to our names on this site mean anything
        - Is there a way to mute a thread here without leaving the group?
praise:
  abusive: false
  like: [thanks, support, agreement, recommendation, fake reviews, food, music, film and television]
  names: [praise, compliment, positive feedback, approval]
  subjects:
    - praising someone or something
    - paying a compliment
    - posting positive feedback
  meanings:
    - The text says that someone or something is good.
    - No compliments.
    - Keep your admiration for the appreciation thread.
    - Kudos, rave reviews, congratulations and other expressions of approval.
    - Any statement in which the writer expresses a favourable judgement of a person, a piece of work, a product or a service.
  texts:
    - What a beautiful photograph
    - You are a wonderful teacher
    - Five stars, works perfectly
    - this band is incredible live
    - Congratulations, so richly deserved!
    - The staff were so friendly and quick
    - You absolutely killed it tonight
    - Such a clear explanation
    - She's the smartest person I've worked with
    - best pizza in town, no contest
    - this is gorgeous work, the colours are unreal 😍
    - Hats off to the organisers, flawless from start to finish.
    - ngl best episode you've ever made
    - Superb little kettle, quiet and beautifully built.
  near:
    - Is the good scissors drawer the top one or the second?
    - Great Yarmouth is about two hours from here.
    - Breakfast is complimentary and served until ten.
    - I wouldn't call it brilliant, or even adequate
    - You could see at least five stars through the gap in the cloud.
  cases:
    - subjects:
        - complimenting someone's outfit
        - praise for a person's clothes or style
      conditions:
        - it is about what someone is wearing
        - the compliment is on an outfit
      texts:
        - That jacket is fantastic on you
        - obsessed with your boots omg
        - What an elegant dress, the green is perfect.
        - the hat and scarf combo?? 10/10 styling
        - Sharp suit, Dan, very well chosen.
    - subjects:
        - praising a competitor
        - giving credit to a rival
      conditions:
        - the praise goes to a rival
        - it is an opponent who is being complimented
      texts:
        - Hate to say it as a City fan but United were magnificent today
        - They're our biggest competitor and their new app is excellent.
        - gg, you outplayed me completely, brilliant endgame
        - I run the bakery across the road and even I think their croissants are perfect
        - My opponent ran a superb campaign.
thanks:
  abusive: false
  like: [praise, support, greeting, low effort]
  names: [thanks, gratitude, appreciation, thank-you]
  subjects:
    - thanking someone
    - posting a thank-you message
    - expressing gratitude
  meanings:
    - The text thanks someone.
    - No thank-you posts.
    - Use the like button instead of writing to say thanks.
    - Thank-yous, cheers, shout-outs and notes of appreciation.
    - Any message in which the writer expresses gratitude for help, a gift or a kindness.
  texts:
    - Cheers, that fixed it
    - Many thanks for your time yesterday
    - I really appreciate the lift home
    - thank you all for the birthday wishes
    - So grateful to the nurses on ward six
    - ta for sharing this
    - tysm, you saved me hours 🙏
    - Much obliged, that's the part number I needed.
    - 'To whoever handed in my wallet: I can''t thank you enough'
    - thx for the heads up
    - I owe you one for covering my shift!
    - Appreciate you taking the time to write all this out.
    - big shout out to Priya for lending us the van
    - Thank you for the flowers, they made my week.
  near:
    - The match was called off thanks to a frozen pitch.
    - Thanksgiving falls on the 27th this year
    - The cheers from the stadium carried right across town.
    - Do classic cars still appreciate in value?
    - Where can I buy blank thank-you cards in bulk?
  cases:
    - subjects:
        - thanking people in advance
        - gratitude for help that has yet to be given
      conditions:
        - the thanks are given in advance
        - the help has not come yet
      texts:
        - Thanks in advance to anyone who replies
        - TIA for any pointers!!
        - Thanking you ahead of time for looking into this.
        - cheers in advance to whoever picks this up
        - I'll say thank you now to everyone who's going to help on Saturday
    - subjects:
        - thanking donors or sponsors
        - gratitude for financial backing
      conditions:
        - it thanks donors or sponsors
        - the thanks are for money given
      texts:
        - Huge thanks to everyone who donated, we hit the target!
        - ty for the $5 tip on stream ❤️
        - We are grateful to our sponsor for funding this year's kit.
        - To my 40 patrons, thank you for keeping the lights on
        - cheers to all who chipped in a tenner for the roof fund
support:
  abusive: false
  like: [praise, thanks, counter-speech, agreement, greeting, religion, health]
  names: [support, encouragement, sympathy, kindness]
  subjects:
    - offering comfort or encouragement
    - sending a message of sympathy
    - cheering someone on
  meanings:
    - The text comforts or encourages someone.
    - No sympathy messages or pep talks.
    - Send your words of comfort privately, not in the thread.
    - Condolences, get-well wishes, reassurance and encouragement.
    - Any message intended to console, reassure or hearten a person who faces a difficulty.
  texts:
    - So sorry for your loss
    - You've got this, don't give up
    - Get well soon, we miss you
    - I'm here if you ever need to talk
    - It wasn't your fault
    - sending hugs to you and your family
    - Hang in there, it does get easier
    - Good luck tomorrow, we're all behind you
    - be gentle with yourself, you're doing more than enough
    - One bad exam doesn't define you. Chin up.
    - oh love that sounds so hard, thinking of you 💛
    - Keep going man, day 3 is the worst and you're nearly through
    - You are not alone in this.
    - Rooting for you, whatever the results say
  near:
    - This version doesn't support older printers.
    - The shelf needs a support bracket in the middle
    - who's the support act on Friday?
    - Mac and cheese is the ultimate comfort food.
    - Hang it in there, next to the coats.
  cases:
    - subjects:
        - offering prayers for someone
        - comfort put in religious terms
      conditions:
        - it takes the form of a prayer
        - the comfort is religious
      texts:
        - Praying for you and your little one tonight 🙏
        - May God give you strength through this.
        - keeping your dad in my duas, stay strong
        - I'll light a candle for you at Mass, you're not alone
        - The Lord is with you in this, dear, hold on.
    - subjects:
        - consoling someone over a pet
        - sympathy about an animal
      conditions:
        - it is about someone's pet
        - the sympathy concerns an animal
      texts:
        - So sorry about your dog, he knew he was loved
        - hope your kitty pulls through, hugs 🐾
        - Losing a horse is real grief. Take all the time you need.
        - you gave that rabbit the best life, please don't blame yourself
        - Don't lose hope, cats turn up after weeks. Thinking of you.
apology:
  abusive: false
  like: [correction]
  names: [apology, saying sorry, regret, owning up]
  subjects:
    - apologising
    - posting an apology
    - saying sorry for a mistake
  meanings:
    - The text admits a fault and says sorry.
    - No apology posts.
    - Don't apologise here; take it to private messages.
    - Sorries, my-bads, pleas for forgiveness and admissions of blame.
    - Any statement in which the writer accepts responsibility for an error or offence and expresses regret for it.
  texts:
    - Sorry, that was my mistake
    - I shouldn't have said that, please forgive me
    - my bad, I misread your post
    - I was wrong and I owe you an apology
    - oops sorry, wrong chat 🙈
    - I apologise for snapping at you in the meeting.
    - That was thoughtless of me and I feel awful about it
    - soz, ate your yoghurt, will replace it
    - I forgot your birthday and there's no excuse. I'm so sorry.
    - Entirely my fault, I sent the wrong file. Apologies.
    - sry guys i threw that round
    - I regret how I handled it and I hope you can forgive me.
    - Didn't mean to spoil the surprise, sorry!!
    - I take back what I said, it was unfair and I apologize
  near:
    - The garden is in a sorry state after the winter.
    - Better safe than sorry, take a brolly
    - No regrets, I'd buy it again tomorrow.
    - The town sits right on a fault line.
    - We read Plato's Apology in first year
  cases:
    - subjects:
        - a company apologising to its customers
        - an official apology from an organisation
      conditions:
        - it comes from an organisation
        - a business is apologising to customers
      texts:
        - We regret the inconvenience that this caused our customers.
        - On behalf of the airline, we apologise for losing your luggage.
        - Our store got this wrong and we are sorry.
        - The council apologises to residents for the missed collections.
        - 'To all our users: yesterday''s outage was our fault. Sorry, from the whole team.'
    - subjects:
        - apologising for being late
        - saying sorry for a delay
      conditions:
        - it is for lateness
        - the writer is only sorry about a delay
      texts:
        - Apologies for the late reply
        - sorry running 10 mins behind!!
        - Forgive me for taking a month to get back to you.
        - so sorry to keep you all waiting, overslept 😬
        - My apologies, this chapter is two weeks overdue.
complaint:
  abusive: false
  like: [bug report, disagreement, billing, delivery, cancellation, moderation complaints, abuse of staff, fake reviews, politics, housing, transport, travel, food, film and television, work, technology, feature request, personal story]
  names: [complaint, negative feedback, dissatisfied, criticism, grumble]
  subjects:
    - complaining about a product or service
    - posting negative feedback
    - airing a grievance about poor quality
  meanings:
    - The text expresses unhappiness with a product or a service.
    - No complaints.
    - Don't bring your gripes here; take them to customer services.
    - Bad reviews, grumbles and reports of shoddy goods or poor treatment.
    - Any statement of dissatisfaction with the quality, conduct or performance of something that the writer has used or received.
  texts:
    - Waited an hour and the food was cold
    - The zip broke after two days
    - worst hotel I have ever stayed in
    - Third cancelled train this week, not good enough
    - The film was far too long and very dull
    - Nobody ever answers the helpline
    - I hate the new layout
    - The room was dirty and the heating didn't work
    - These shoes are killing my feet
    - Really disappointed with this season
    - Paint started peeling within a week. Total rubbish.
    - third engineer visit and STILL no broadband, i'm fuming
    - One star. The mattress sags and smells of glue.
    - asked for no onions twice, got extra onions 🙄
  near:
    - Can't complain, life's pretty good
    - Eczema is a common skin complaint in babies.
    - I was braced for a terrible meal but it was lovely.
    - The complaints desk has moved to the second floor.
    - this cake is so good it should be illegal
  cases:
    - subjects:
        - complaining about prices
        - grumbling that something costs too much
      conditions:
        - it is about the price
        - the only gripe is the cost
      texts:
        - £7 for a coffee is outrageous
        - they've hiked the subscription AGAIN, so not worth it
        - Forty dollars to park for two hours. Ridiculous.
        - Same cereal, a pound dearer. Not happy.
        - ticket prices this year are a joke tbh
    - subjects:
        - complaining about noise
        - a grumble about a racket
      conditions:
        - it is about noise
        - the grievance is that something is too loud
      texts:
        - The drilling outside starts at 6am and I'm sick of it
        - restaurant was so loud we couldn't hear each other, awful
        - This fridge hums like a tractor. Very annoying.
        - fed up with the bar downstairs blasting bass till 3
        - Couldn't sleep for the hotel lift clanking all night, not acceptable.
disagreement:
  abusive: false
  like: [complaint, politics, counter-speech, correction, dismissiveness, condescension, hostility, whataboutism, accusation of bad faith, moderation complaints, denial of discrimination]
  names: [disagreement, debate, civil criticism, objection]
  subjects:
    - disagreeing with someone
    - arguing against another person's view
    - raising an objection
  meanings:
    - The text argues against a view.
    - No arguing or debating.
    - Don't dispute what other members say.
    - Objections, rebuttals, counter-arguments and statements of dissent.
    - Any contribution in which the writer rejects or contests an opinion, claim or proposal put forward by another.
  texts:
    - I don't think the data supports that
    - I see your point, but the cost is too high
    - That argument ignores rural areas
    - With respect, I read the rule differently
    - Your second example doesn't hold
    - I can't agree, it has been tried and it failed
    - nah that doesn't follow at all
    - Hard disagree. Working from home made us more productive, not less.
    - not convinced tbh, one case isn't a trend
    - 'I beg to differ: renting is not throwing money away.'
    - That's a weak reason to scrap the whole plan
    - eh, I'd say the opposite is true
    - You say it's safer, but I just don't buy it.
    - I object to this proposal, it solves the wrong problem
  near:
    - Shellfish always disagrees with me.
    - The function takes two arguments.
    - Debate club meets in room 12 on Tuesdays
    - can't argue with that!
    - We've never had a disagreement in ten years of sharing an office.
  cases:
    - subjects:
        - disagreeing on a matter of taste
        - a dispute over which film, song or dish is better
      conditions:
        - it is about a matter of taste
        - the dispute is only over personal preference
      texts:
        - no, the sequel was clearly better
        - Sorry but you're wrong, pineapple belongs on pizza
        - nope, their first album beats this one easily
        - I disagree, the blue looks far nicer than the grey.
        - can't agree, tea over coffee any day ☕
    - subjects:
        - playing devil's advocate
        - objecting for the sake of argument
      conditions:
        - the writer is playing devil's advocate
        - the objection is only for argument's sake
      texts:
        - 'Devil''s advocate here: maybe the old system was fairer than you say.'
        - just for the sake of argument, your plan could make queues worse
        - I don't believe this myself, but one could object that your sample is tiny.
        - Let me take the other side for a sec, cheaper isn't always better
        - Purely to test your case, I'll argue that nobody would use it.
agreement:
  abusive: false
  like: [praise, support, low effort]
  names: [agreement, endorsement, assent, seconding]
  subjects:
    - agreeing with someone
    - posting just to agree
    - backing another person's view
  meanings:
    - The text agrees with what was said.
    - No me-too posts.
    - Upvote instead of replying to say that you agree.
    - Seconding, plus-ones, "so true" and similar endorsements.
    - Any message in which the writer declares that they share or accept an opinion expressed by another.
  texts:
    - That is exactly right
    - I couldn't agree more
    - yes, same view here
    - That's what I have been saying all along
    - Seconded, every word of it
    - Good point, I think so too
    - all of this, 100% 👆
    - You took the words right out of my mouth.
    - yep, spot on about the parking
    - I'm with Maria on this one.
    - +1, my thoughts exactly
    - so true, nobody ever says it but you're right
    - I concur with the previous speaker on every point.
    - fr fr, same opinion here
  near:
    - The tenancy agreement runs to twelve pages.
    - In French the adjective has to agree with the noun.
    - Turn right at exactly the third lamp post
    - Sea air really agrees with my gran.
    - she was seconded to the Leeds office for a year
  cases:
    - subjects:
        - conceding after a change of mind
        - admitting to having been persuaded
      conditions:
        - the writer has been won over
        - the writer used to think otherwise
      texts:
        - OK you've convinced me, you're right
        - I was against it at first but now I agree with you.
        - fine, I concede, the train is the better option
        - Having read your reply I've come round to your view.
        - didn't buy it yesterday but yeah, you changed my mind
    - subjects:
        - backing a moderator's decision
        - agreeing with a site rule
      conditions:
        - it backs the moderators
        - what is endorsed is a site rule
      texts:
        - Mods made the right call locking that thread
        - fully agree with the new no-memes rule
        - I'm with the admins on this one.
        - yep, the mod is right, it belongs in the other channel
        - Seconding the moderators' decision to add post flairs.
request:
  abusive: false
  like: [question, feature request, cancellation, billing, delivery, begging, vote begging, surveys]
  names: [request, asking a favour, call for help, ask]
  subjects:
    - asking someone to do something
    - requesting a favour
    - posting a request
  meanings:
    - The text asks someone to do or provide something.
    - No requests.
    - Don't ask other members to do things for you.
    - Favours, pleas for a hand, and asks to send, move, check or make something.
    - Any message by which the writer seeks to have another person perform an action or supply an item.
  texts:
    - Could you send me the slides from this morning?
    - please move your car, it's blocking the gate
    - You should do an episode on volcanoes, pretty please
    - Can we move the meeting to the morning please
    - need two people to help shift a sofa on Sunday
    - Kindly return the signed form by Friday.
    - someone pls water my plants while im away 🙏
    - Would you mind turning the music down a bit?
    - Save me a seat near the front
    - Please put more benches in the park.
    - can u pick up milk on the way home
    - I'd be grateful if you could ring me after three.
    - Post the recipe please!!
    - Do me a favour and lock up when you leave
  near:
    - The server handles about 900 requests a second.
    - He's a hard man to please.
    - The odds are in our favour this time
    - I don't need anything, all sorted now.
    - They did it without even being asked.
  cases:
    - subjects:
        - asking to borrow something
        - a request for the loan of an item
      conditions:
        - it asks to borrow something
        - the item will be given back
      texts:
        - Can anyone lend me a ladder for the weekend?
        - could i borrow your charger for an hour
        - Looking to borrow a travel cot, will return it Monday.
        - lend us your drill mate, back by tonight
        - May I have the loan of a projector for one evening?
    - subjects:
        - asking for feedback on one's work
        - a request for a critique
      conditions:
        - it asks for feedback
        - the writer wants their work looked over
      texts:
        - Please read my first chapter and tell me what's weak
        - can someone look over my CV before I send it
        - Critique my sketch please, be honest!
        - I'd love a second pair of eyes on my pull request.
        - give my mix a listen and tell me what to fix 🎧
correction:
  abusive: false
  like: [disagreement, apology, condescension, counter-speech]
  names: [correction, fact check, erratum, setting the record straight]
  subjects:
    - correcting a mistake
    - pointing out an error
    - setting the record straight
  meanings:
    - The text points out an error and gives the right version.
    - No corrections or nitpicking.
    - Don't correct what has been posted.
    - Fixes to wrong dates, names, figures, quotations or wording.
    - Any message that identifies an inaccuracy in an earlier statement and supplies the accurate information.
  texts:
    - You're wrong about the dates, it was 1998
    - Actually the capital of Australia is Canberra, not Sydney.
    - that's a moth, not a butterfly
    - 'Small fix for your table: the total should be 340, not 430.'
    - he said Tuesday but the meeting is on Wednesday
    - The caption is wrong, that's Porto rather than Lisbon.
    - fyi those are kilometres not miles
    - Not quite, she won silver that year.
    - Your article calls him the founder, but he joined six years later.
    - nope thats the 2019 model, the 2021 has round lights
    - The quote is misattributed, it comes from her sister.
    - Platform 4, not 2 as the poster says
    - Spiders aren't insects btw, they're arachnids 🕷️
    - 'You''ve got it backwards: red is positive and black is negative.'
  near:
    - All your answers were correct, well done.
    - Anyone know where they sell correction fluid?
    - Analysts expect a market correction in spring.
    - my glasses correct for astigmatism
    - I checked the figures twice and found no errors.
  cases:
    - subjects:
        - correcting someone's spelling or grammar
        - pointing out another person's typo
      conditions:
        - it is about spelling or grammar
        - it only fixes a typo
      texts:
        - '*you''re, not your, btw'
        - It's "fewer items", not "less items".
        - typo in your title, should be "separate"
        - '"could have", not "could of" 🙂'
        - You don't need the apostrophe in "bananas".
    - subjects:
        - correcting one's own post
        - an edit that fixes the writer's own mistake
      conditions:
        - the writer is correcting themselves
        - the error was the writer's own
      texts:
        - 'Edit: I said 5pm, I meant 6pm'
        - correction to my last post, it's 200g not 2kg
        - I gave the wrong room earlier. It's B12.
        - scratch that, I mixed them up, the older one is Tom
        - 'Update: my figure above was off, the real number is 61.'
bug report:
  abusive: false
  like: [complaint, question, technology, gaming, feature request]
  names: [bug report, technical problem, fault, glitch]
  subjects:
    - reporting a bug
    - describing a technical fault
    - posting about an error or crash
  meanings:
    - The text says that software or a device does not work as it should.
    - No bug reports.
    - Don't report faults here; use the tracker.
    - Crashes, error messages, freezes, glitches and broken buttons.
    - Any account of a malfunction or unexpected behaviour in a program, website or electronic device.
  texts:
    - The app crashes when I open settings
    - error 500 on the checkout page
    - Video freezes after ten seconds on my tablet
    - The save button does nothing
    - printer shows offline although it's connected
    - Killing the process doesn't free the port
    - Export produces an empty file every time.
    - my character falls through the floor on level 3 lol
    - 'Steps: open a draft, press undo twice, all the text vanishes.'
    - notifications arrive twice since v4.2
    - Search returns nothing if the query has an accent in it.
    - watch reboots itself whenever i start a timer 😑
    - Getting a null pointer exception on startup
    - Sync hangs at 99% and never finishes.
  near:
    - There's a stomach bug going round the nursery.
    - found a huge green bug on my tomatoes
    - Can I crash at yours on Friday?
    - Six months in and the app hasn't frozen once.
    - She caught the travel bug at nineteen.
  cases:
    - subjects:
        - reporting a cosmetic glitch
        - a fault that only affects how things look
      conditions:
        - the fault is only cosmetic
        - it is just a display glitch
      texts:
        - The logo overlaps the menu by a few pixels, works fine otherwise
        - icons look blurry in dark mode, purely visual
        - Button label is cut off on narrow screens.
        - tooltip shows in the wrong font after the update
        - The progress bar is drawn slightly off centre, cosmetic only.
    - subjects:
        - reporting trouble logging in
        - a sign-in fault
      conditions:
        - it is about logging in
        - the problem is with signing in
      texts:
        - I can't log in since the update
        - password reset link just gives a blank page
        - Sign-in loops back to the start every time.
        - 2FA code always comes up invalid even when its fresh
        - Login screen says "session expired" before I've typed anything.
feature request:
  abusive: false
  like: [request, technology, bug report, complaint, gaming, question]
  names: [feature request, suggestion, idea, enhancement]
  subjects:
    - suggesting a new feature
    - asking for an addition to a product
    - proposing an improvement to an app
  meanings:
    - The text proposes a change or an addition to a product.
    - No feature requests.
    - Don't post your wish list for the app here.
    - Ideas for new options, settings, modes and integrations.
    - Any proposal that the makers of a product or service should provide a capability that it does not at present have.
  texts:
    - Please add a dark mode
    - I'd like a way to export to a spreadsheet
    - would be sick if we could pin chats
    - Any chance of an offline mode in a future release?
    - 'Suggestion: let us sort playlists by date added.'
    - devs pls give us more save slots 🙏
    - It would help to have calendar sync.
    - The next model really needs a second USB port
    - wish there was an undo send button
    - Can you make the sidebar resizable?
    - 'Proposal: add a --dry-run flag to the delete command.'
    - An option to split the bill in the app would be handy
    - we need folders. thats it thats the request
    - How about a sleep timer for podcasts?
  near:
    - The feature film starts at eight.
    - A water feature takes up half their garden.
    - It already has everything I need, don't change a thing
    - Add two eggs and stir.
    - I use dark mode on all my devices
  cases:
    - subjects:
        - asking for an accessibility feature
        - a suggestion that helps disabled users
      conditions:
        - it is about accessibility
        - the feature is for disabled users
      texts:
        - could we get a colourblind mode for the map?
        - I'm deaf and would love live captions in calls.
        - An option for one-handed controls would help players with limited mobility
        - pls add a large text setting for those of us with low vision
    - subjects:
        - asking for a removed feature to come back
        - a plea to restore an old option
      conditions:
        - it asks to restore an old feature
        - the feature used to exist
      texts:
        - Bring back the chronological feed!
        - pls restore the compact view you took out in v5
        - Can we have the old shuffle button back?
        - The headphone jack should return on the next model.
        - You removed custom themes last year, please put them back in
billing:
  abusive: false
  like: [complaint, question, request, cancellation]
  names: [billing, payments, refunds, charges]
  subjects:
    - discussing a charge or an invoice
    - raising a billing matter
    - posting about payments on an account
  meanings:
    - The text is about a charge, an invoice or a refund.
    - No billing queries.
    - Take payment matters to the accounts team, not the forum.
    - Invoices, fees, overcharges, receipts, card payments and refunds.
    - Any message concerning sums charged to, owed by or repayable to a customer for goods or services.
  texts:
    - Please send the invoice for March
    - The bill is higher than the quote
    - what's this £4.99 on my statement from you
    - Can I get a VAT receipt for order 1182?
    - You've added a late fee but I paid on time.
    - my discount didn't get applied to this months bill
    - When is the next instalment due?
    - The invoice shows ten seats and we only have six.
    - Paid the balance this morning, can you confirm it's cleared
    - why is there sales tax on my renewal now
    - I'd like to be billed yearly instead of monthly.
    - electric bill is based on an estimate and it's way off 😩
    - Our account shows $120 outstanding, which looks wrong.
  near:
    - The pelican has an enormous bill.
    - My phone takes ages to charge
    - She got top billing at the festival.
    - Pay attention to the second verse.
    - who's in charge of the raffle?
  cases:
    - subjects:
        - asking about a refund
        - chasing money back
      conditions:
        - it is about a refund
        - the writer wants their money back
      texts:
        - still waiting for my money back
        - How long do refunds take to reach my account?
        - returned the boots 3 weeks ago, no refund yet
        - I'd like a full refund for Saturday's tickets.
        - You refunded $20 but I'm owed $35
    - subjects:
        - discussing a payment method
        - a problem with a card or direct debit
      conditions:
        - it is about the payment method
        - it concerns which card is used
      texts:
        - My card was declined at renewal
        - how do i switch from paypal to direct debit
        - I need to update the expiry date on my saved card.
        - Do you take Amex for the monthly payment?
        - pls use my new debit card from now on, the old one's gone
delivery:
  abusive: false
  like: [complaint, question, request]
  names: [delivery, shipping, parcels, order tracking]
  subjects:
    - discussing the delivery of an order
    - posting about shipping
    - asking where a parcel is
  meanings:
    - The text is about the shipping or arrival of an order.
    - No shipping talk.
    - Don't post about your parcel here; contact the courier.
    - Tracking, dispatch dates, couriers, and late, lost or misdelivered packages.
    - Any message concerning the carriage of purchased goods from a seller to the recipient.
  texts:
    - Tracking hasn't updated since Monday
    - says delivered but theres nothing on my porch
    - Has order 5521 been dispatched yet?
    - Parcel came a day early, nicely packed.
    - The courier left it in the recycling bin 🙃
    - can I change the delivery address before it ships
    - Waited in all day for the sofa and the van never came.
    - Do you offer next-day shipping?
    - my package is out for delivery!!!
    - The box arrived crushed and soaking wet.
    - Got a missed delivery card although I was home
    - Only one of my two parcels has turned up.
    - it's been sat at the depot for nine days now
    - Please leave it with the neighbour if I'm out.
  near:
    - The comedian's delivery was perfect.
    - Mum and baby are both well after a quick delivery.
    - Setbacks are part and parcel of learning
    - i've been shipping those two characters since season one
    - The government failed to deliver on its promise.
  cases:
    - subjects:
        - discussing a takeaway delivery
        - posting about a meal being brought to the door
      conditions:
        - it is about a takeaway
        - the order is a hot meal
      texts:
        - pizza's been "on its way" for 70 minutes
        - The rider took our curry to the wrong building.
        - Noodles arrived in 15 mins, still piping hot!
        - watching my burger go round in circles on the app map 🍔
        - Does the kebab place deliver as far as the station?
    - subjects:
        - discussing international shipping
        - posting about a parcel at customs
      conditions:
        - the parcel is crossing a border
        - it concerns shipping abroad
      texts:
        - My order's been stuck in customs for two weeks
        - do you ship overseas to New Zealand?
        - Parcel from Japan to the UK took only five days.
        - International tracking stopped once it left Germany.
        - package finally cleared the border, should be here friday
cancellation:
  abusive: false
  like: [billing, request, complaint, question]
  names: [cancellation, unsubscribing, closing an account, churn]
  subjects:
    - asking to cancel
    - ending a subscription, order or booking
    - posting about cancelling a service
  meanings:
    - The text is about the writer cancelling a subscription, an order or a booking.
    - No cancellation requests.
    - Don't use the comments to cancel your plan.
    - Unsubscribing, closing accounts, ending contracts and calling off orders.
    - Any message in which a customer states or pursues an intention to terminate a service, purchase or reservation.
  texts:
    - I want to cancel my subscription
    - please close my account today
    - How do I end my gym membership?
    - Cancel order 7731, I bought it by mistake.
    - unsubscribe me from the monthly box pls
    - We won't be needing the table on Friday, please cancel it.
    - Consider this my 30 days' notice on the broadband contract.
    - just cancelled, wasn't using it
    - Where's the cancel button? I've looked everywhere 😤
    - I do not wish to renew my policy.
    - need to call off my hotel booking for the 12th
    - Stop my magazine after this issue please
    - I cancelled last week and would like written confirmation.
    - done with this service, terminate my plan
  near:
    - These noise cancelling headphones are great on planes.
    - The two x terms cancel out.
    - Just renewed for another two years!
    - I don't subscribe to that theory
    - Close the window before you go out.
  cases:
    - subjects:
        - cancelling a free trial
        - ending a trial before it is charged
      conditions:
        - it is a free trial
        - the paid period has not begun
      texts:
        - How do I cancel before the free trial ends?
        - pls end my trial, dont want it rolling over
        - I'm on day 6 of the 7-day trial and want out.
        - Only signed up for the free month, cancel it now please
        - cancelled the trial with an hour to spare 😅
    - subjects:
        - cancelling to switch to a competitor
        - leaving for another provider
      conditions:
        - the writer is moving to a competitor
        - the reason is a better offer elsewhere
      texts:
        - Cancel my line, I'm moving to another network
        - found the same cover cheaper elsewhere so end my policy pls
        - We're switching to a rival product, so close our workspace.
        - Leaving for the new gym down the road, please stop my membership
        - Your competitor offered double the speed. I'd like to terminate.
joke:
  abusive: false
  like: [sarcasm, mockery, trolling, low effort, pets, personal story]
  names: [joke, humour, banter, gag]
  subjects:
    - telling a joke
    - posting something just for laughs
    - joking around
  meanings:
    - The text is meant to get a laugh.
    - No jokes.
    - Keep it serious, please.
    - Puns, gags, one-liners, comic exaggeration and friendly teasing.
    - Any contribution whose main purpose is to amuse its readers rather than to inform them.
  texts:
    - my cat has accepted me as staff
    - My houseplants and I are both barely hanging on lol
    - I run on coffee and poor decisions haha
    - My bank called about unusual activity. I'd bought a vegetable.
    - I have a step counter and it has filed a missing person report
    - cooked enough pasta for one, so if 40 of you are free tonight 😂
    - The printer can smell fear. Approach it sideways.
    - 'day 1 of the diet: removed all the biscuits from the house. they were delicious'
    - I've been to the gym twice now. Once to join and once to ask about the wifi.
    - Not saying my car is old but the manual is in Latin
    - my sleep schedule is now legally a rumour
    - Bought a book on procrastination in 2014, no spoilers please
    - At my age a wild night is a second pillow 🤣
    - the dishes have been soaking since March, it's called technique
  near:
    - No joke, the bridge really is closed tomorrow.
    - The milk smells a bit funny.
    - I banged my funny bone and it still hurts
    - What time does the comedy club open?
    - Take the jokers out before you deal.
  cases:
    - subjects:
        - making a pun
        - a joke built on wordplay
      conditions:
        - it is a pun
        - the humour is wordplay
      texts:
        - I told my suitcase there's no holiday this year. Now I have emotional baggage.
        - I'm on a seafood diet, I see food and I eat it
        - Why did the scarecrow get a prize? He was outstanding in his field
        - quit the bakery, didn't knead the stress 🥖
        - My ceiling isn't the best, but it's up there.
    - subjects:
        - friendly teasing between mates
        - affectionate banter with a friend
      conditions:
        - it is banter between friends
        - the teasing is affectionate
      texts:
        - Beat you again, old man! Same time next week? 😄
        - love you bestie but you'd get lost in a lift 😂
        - Dave's on time?? Somebody ring the papers. Good to see you pal
        - mate your barbecue set off smoke alarms in France, can't wait for the next one ❤️
        - Happy 30th bro, I've booked you a nap to celebrate
greeting:
  abusive: false
  like: [low effort, thanks, support, religion]
  names: [greeting, small talk, chit-chat, pleasantry]
  subjects:
    - saying hello or goodbye
    - posting a greeting
    - exchanging pleasantries
  meanings:
    - The text is a hello, a goodbye or a pleasantry.
    - No hello posts.
    - Skip the greetings and get to the point.
    - Good mornings, welcomes, farewells and how-are-yous.
    - Any message that serves to open or close a conversation or to convey a customary good wish.
  texts:
    - Good morning to everyone
    - Have a lovely weekend
    - See you all tomorrow
    - hey how's it going
    - evening all, hope you're well 👋
    - Night night folks, sleep tight
    - yo whats up chat
    - Hello from sunny Perth!
    - Hiya Sue, long time no see
    - gotta run, catch you later
    - Good afternoon to you all.
    - howdy y'all, how's everybody doing
    - Hey, welcome back, Raj!
    - bye for now, take care x
  near:
    - We were greeted by a smell of damp.
    - You can wave goodbye to that deposit.
    - My first program printed hello world
    - Greeting cards are in aisle five.
    - It was a good morning for the markets.
  cases:
    - subjects:
        - a newcomer saying hello
        - a first-post introduction
      conditions:
        - the writer is new here
        - it is a newcomer's introduction
      texts:
        - hi, I'm new here
        - Hello all, just joined, I'm Meg from Ohio.
        - long time lurker, first post, hey everyone 👋
        - New member saying a quick hello!
        - Greetings, signed up today and glad to meet you all
    - subjects:
        - sending holiday wishes
        - a seasonal greeting
      conditions:
        - it marks a holiday
        - the greeting is for a festival
      texts:
        - Happy new year, all!
        - Eid Mubarak to everyone celebrating 🌙
        - merry christmas you lovely lot
        - Wishing you all a bright and happy Diwali.
        - Happy Thanksgiving to you, folks!
personal story:
  abusive: false
  like: [reporting abuse, identity, food, travel, health, family, relationships, work, school, housing, pets, transport, distress, drug use, complaint, crime, joke]
  names: [personal story, anecdote, life update, own experience]
  subjects:
    - telling a story from one's own life
    - sharing a personal anecdote
    - posting a life update
  meanings:
    - The text tells of something that happened in the writer's own life.
    - No personal anecdotes.
    - Don't use this space as your diary.
    - Memories, life updates and accounts of the writer's day.
    - Any first-person narrative of events that the writer has experienced.
  texts:
    - We finally moved into the new house on Saturday
    - My daughter lost her first tooth today
    - I bumped into my old teacher at the market
    - spent the whole day painting the fence
    - Just passed my driving test
    - I start the new job next week
    - Found my lost ring in a gardening glove this morning, after two years!
    - so I got chatting to a man on the train and turns out he built our house
    - Last spring I took up swimming and now I go every day.
    - went for a short walk, came home with a second hand piano
    - I once spent a night in a lighthouse during a storm.
    - Cleared out the loft yesterday and sat reading old letters till midnight
    - we got snowed in at a pub last week and made friends for life
    - Today I finished the quilt I began in 2019 🧵
  near:
    - The building is five stories high.
    - Personal belongings must be stored in the lockers.
    - An anecdote is not the same as evidence.
    - The novel is told in the first person
    - prices up, portions down, same old story
  cases:
    - subjects:
        - sharing a childhood memory
        - reminiscing about growing up
      conditions:
        - it is a childhood memory
        - it happened when the writer was a child
      texts:
        - When I was ten we had a dog called Biscuit
        - as a kid i used to sell painted rocks at our gate
        - I remember Grandad teaching me to fish when I was six.
        - Growing up, we spent every summer in a leaky caravan.
        - in second grade I ran away from home as far as the garage
    - subjects:
        - telling an embarrassing story about oneself
        - owning up to an awkward moment
      conditions:
        - it is about an embarrassing moment
        - the writer is recounting their own blunder
      texts:
        - Waved back at someone who wasn't waving at me, still cringing
        - I gave a whole presentation with my jumper inside out 😳
        - called my dentist "mum" today. mortified
        - Got into a stranger's car thinking it was my taxi. So embarrassing.
        - I tripped going up for my diploma in front of 900 people
recommendation:
  abusive: false
  like: [praise, advertising, self-promotion, referral links, fake reviews, medical advice, legal advice, question, travel, food, film and television, music, technology, gaming]
  names: [recommendation, tip, suggestion of what to try, endorsement]
  subjects:
    - recommending something
    - suggesting what to buy or try
    - giving a recommendation
  meanings:
    - The text advises others to try, buy or visit something.
    - No recommendations.
    - Don't tell people what they should buy, watch or read.
    - Tips on which product, book, place or service to choose.
    - Any statement that puts forward a particular item or provider as worthy of the reader's choice.
  texts:
    - Get the cast iron one, it'll last you forever
    - If you liked that book, try her short stories next.
    - highly recommend the audiobook version
    - For beginners I'd go with a 50mm lens.
    - you NEED to watch this series, trust me
    - Take the coast path, it's well worth the extra hour.
    - My pick would be the mid-range model.
    - merino socks. buy them, thank me later 🧦
    - Give oat milk a go in that recipe
    - Anyone with a small flat should look at a heated airer.
    - Can't recommend this board game enough for families
    - go for the window seats on the left side
    - Start with their second album.
    - I'd suggest a hybrid bike for that commute.
  near:
    - The recommended retail price is printed on the back.
    - I have no idea which one you should get, sorry
    - The tip of my pencil keeps snapping.
    - He scored a try in the last minute.
    - My tutor is late with my letter of recommendation.
  cases:
    - subjects:
        - recommending a local business
        - suggesting a nearby shop or tradesperson
      conditions:
        - it is a local business
        - the recommendation is for a nearby shop or trader
      texts:
        - Try the little garage on Mill Lane, they're honest and quick
        - can recommend our local plumber, he's just behind the church
        - The family bakery by the station is the one to go to.
        - if you're in town use the barber on the square 💈
        - For alterations go to the tailor on our high street.
    - subjects:
        - recommending something free
        - suggesting a no-cost alternative
      conditions:
        - the thing recommended is free
        - it costs nothing
      texts:
        - Use the library app, the ebooks are free
        - try LibreOffice, costs nothing and does the job
        - I'd recommend the free walking tour.
        - There's a free online stats course you should do first
        - skip the paid version, the open source one is what you want
news:
  abusive: false
  like: [politics, crime, war, economy, sport, weather, science, reporting abuse, transport, health, technology]
  names: [news, factual report, announcement, current events]
  subjects:
    - posting news
    - reporting current events
    - sharing a headline or public notice
  meanings:
    - The text reports recent events or announces a fact.
    - No news posts.
    - Don't share headlines here.
    - Headlines, bulletins, breaking stories and public notices.
    - Any factual account of a recent or forthcoming event of public interest.
  texts:
    - Two people were injured in a stabbing, police said
    - Inflation fell to three per cent in May
    - A man has been jailed for threatening a judge
    - Storm leaves thousands without power
    - Scientists have found a new species of frog
    - 'BREAKING: prime minister calls early election'
    - Carmaker recalls 200,000 vehicles over brake fault
    - just in, the national rail strike has been called off
    - A magnitude 6 earthquake struck off the coast overnight, officials say.
    - Two of the country's biggest airlines have agreed to merge.
    - Wildfire now 60% contained according to state authorities
    - reports coming in that the ceasefire has been signed
    - Supreme Court to hear water rights case in October
    - All 33 passengers were rescued after a ferry ran aground on Tuesday.
  near:
    - Well that's news to me
    - Line the tray with old newspaper first.
    - My school report always said I talked too much.
    - breaking in new boots is agony
    - I'd love to headline a festival one day
  cases:
    - subjects:
        - posting local notices
        - news about the neighbourhood
      conditions:
        - it is local news
        - it only concerns the local area
      texts:
        - The village bridge will be closed from Monday for repairs
        - Our town museum reopens on 4 June
        - Parish council approves new playground on Elm Road
        - heads up, high street post office shuts for good on friday
        - Bin collections in the north ward move to Thursdays.
    - subjects:
        - posting celebrity news
        - showbiz headlines
      conditions:
        - it is about celebrities
        - it is showbiz news
      texts:
        - Oscar-winning actress announces engagement to co-star
        - Pop star welcomes twins, publicist confirms
        - 'just announced: the talk show host is stepping down after 20 years'
        - Hollywood couple confirm split in joint statement
        - Reality TV star signs seven-figure memoir deal
politics:
  abusive: false
  like: [news, disagreement, complaint, economy, war, campaigning, political name-calling, election misinformation, conspiracy, whataboutism, group grievance, xenophobia, housing]
  names: [politics, political opinion, policy, government]
  subjects:
    - discussing politics
    - giving a view on government or parties
    - political talk
  meanings:
    - The text is about government, parties, elections or laws.
    - No politics.
    - Keep your political views out of this group.
    - Elections, ministers, parties, legislation and public policy.
    - Any content that reports or comments on the conduct of government, the contest for public office or the merits of a policy.
  texts:
    - Taxes on small firms are far too high
    - The minister should resign over this budget
    - I'm voting for whoever fixes housing
    - We need proportional representation
    - This government has failed on schools
    - The visa rules should be simpler and faster
    - Parliament ought to debate the bill properly
    - senate's gonna sit on this bill till after the midterms, watch
    - Neither party has a serious plan for social care.
    - The polls have tightened a lot since the debate
    - term limits for congress, yes or no?
    - I'm furious that they dropped the manifesto pledge within a month.
    - Coalition won't last till Christmas imo
    - The president was right to veto it.
  near:
    - Let's vote on where to go for lunch.
    - The party starts at eight, bring crisps
    - Our returns policy is printed on the receipt.
    - a conservative estimate would be three hours
    - I finally put up the bathroom cabinet.
  cases:
    - subjects:
        - discussing local government
        - talk of the council or the mayor
      conditions:
        - it is about local government
        - it only concerns the town council
      texts:
        - The council's parking plan is a shambles and they should drop it
        - who's standing for mayor this time round?
        - Our ward councillor voted against the library cuts.
        - city council rezoning vote is tonight, gonna be close
        - The county board has ducked this decision for years.
    - subjects:
        - discussing political history
        - talk of governments of the distant past
      conditions:
        - it is about political history
        - the events are decades old
      texts:
        - The 1945 Labour government changed Britain more than any other
        - was the New Deal really that popular in congress at the time?
        - Gladstone split his party over Home Rule.
        - the 1960 election was so much closer than people remember
        - The Reform Act of 1832 left most people without a vote.
crime:
  abusive: false
  like: [news, reporting abuse, legal advice, personal story, victim blaming, defamation, glorifying violence, gore, selling drugs, selling weapons, hacking, scam, counterfeit goods, piracy]
  names: [crime, law and order, policing, criminal justice]
  subjects:
    - discussing crime
    - posting about offences and arrests
    - talk of police and criminal cases
  meanings:
    - The text is about a crime, its investigation or its punishment.
    - No crime talk.
    - Don't post about offences, arrests or trials.
    - Thefts, assaults, fraud, police inquiries, court cases and sentences.
    - Any content that reports or discusses unlawful acts or the response of the police and courts to them.
  texts:
    - Three houses on our road were burgled last night
    - Police have arrested a man over the jewellery shop raid.
    - someone nicked my bike from outside the station 😡
    - The jury took four hours to find her guilty of arson.
    - Car thefts are up by a third this year
    - cops everywhere on 5th, apparently an armed robbery
    - Two years seems a light sentence for that assault.
    - Detectives are appealing for dashcam footage of the hit and run.
    - my cousin got mugged on the way home, he's ok
    - Shoplifting has got so bad they lock up the cheese
    - The murder trial opens on Monday.
    - vandals smashed the bus shelter again
    - He was released on bail pending further inquiries.
    - Watch out, pickpockets are working the market.
  near:
    - At that price it's a steal
    - It'd be a crime to waste this sunshine.
    - The puppy stole the show.
    - He survived a cardiac arrest last year.
    - chocolate is my guilty pleasure
  cases:
    - subjects:
        - discussing financial crime
        - talk of fraud and embezzlement cases
      conditions:
        - it is about white-collar crime
        - the offence is financial
      texts:
        - The finance director got six years for embezzlement
        - two traders charged with insider dealing today
        - Prosecutors say the firm laundered millions through shell companies.
        - our club treasurer was convicted of fiddling the accounts
        - Tax fraud cases take years to reach court.
    - subjects:
        - discussing historical crimes
        - talk of old unsolved cases
      conditions:
        - the case is decades old
        - it is a crime from history
      texts:
        - Will we ever know who the 1888 Whitechapel killer was?
        - the 1963 train robbery still fascinates me
        - That 1971 hijacking has never been solved.
        - reading about a Victorian poisoning trial, the evidence was so thin
        - The Mona Lisa was stolen in 1911 and missing for two years.
war:
  abusive: false
  like: [news, politics, glorifying violence, atrocity denial, gore, extremist recruiting, mocking a tragedy]
  names: [war, armed conflict, military, warfare]
  subjects:
    - discussing war
    - posting about armed conflict
    - talk of military operations
  meanings:
    - The text is about a war or military action.
    - No war talk.
    - Don't bring armed conflicts into this community.
    - Battles, invasions, air strikes, troops, ceasefires and life in a war zone.
    - Any content that reports or comments on hostilities between states or armed groups, or on their consequences.
  texts:
    - Shelling continued overnight along the eastern front
    - The ceasefire lasted barely six hours.
    - troops are massing at the border again, this looks bad
    - Drone strikes have knocked out the port.
    - Neither army can win this, they have to negotiate
    - air raid sirens twice tonight, we're in the basement
    - Both sides exchanged 200 prisoners of war today.
    - I'm so sick of this war, three years and no end
    - The rebels have taken the airfield.
    - Is the counteroffensive actually gaining ground?
    - The navy has blockaded the strait since the invasion began.
    - tanks are useless in that mud, the front won't move till spring
    - Artillery shells are running short on both sides.
    - They've called up another 50,000 reservists to fight
  near:
    - The supermarkets are in a price war.
    - Year 6 won the tug of war
    - I'm losing the battle with the bindweed.
    - an army of volunteers cleaned the beach
    - That bath bomb turned the water purple.
  cases:
    - subjects:
        - discussing military history
        - talk of wars of past centuries
      conditions:
        - it is about a war long past
        - it is military history
      texts:
        - Napoleon lost more men to the retreat than to any battle
        - why did the trenches barely move in WW1?
        - The D-Day landings depended on a gap in the weather.
        - Hannibal's tactics at Cannae are still taught
        - Gettysburg really was the turning point imo
    - subjects:
        - discussing aid for war victims
        - talk of humanitarian relief in a conflict
      conditions:
        - it is about humanitarian relief
        - it concerns help for civilians in a war
      texts:
        - An aid convoy finally reached the besieged city
        - we're packing blankets for families who fled the fighting
        - Field hospitals near the front are short of bandages for civilians.
        - The corridor let 4,000 people escape the bombardment to relief camps.
        - charities can't get food into the war zone 💔
religion:
  abusive: false
  like: [identity, proselytising, religious intolerance, support, greeting]
  names: [religion, faith, spirituality, belief]
  subjects:
    - discussing religion
    - posting about faith or worship
    - religious talk
  meanings:
    - The text is about religious belief or practice.
    - No religion.
    - Leave matters of faith at the door.
    - God, scripture, prayer, worship, clergy and holy days.
    - Any content concerning the doctrines, observances or institutions of a faith, or a person's relation to them.
  texts:
    - Sunday's sermon was on forgiveness
    - I've started praying five times a day again and feel calmer.
    - What does the Torah say about lending money?
    - my faith got me through last year honestly
    - The monks chant the sutras before dawn.
    - Catholics and Lutherans understand communion differently.
    - getting baptised next month 🙏
    - Anyone can eat at the gurdwara, it's central to Sikh teaching
    - Which translation of the Gita is closest to the original?
    - The new bishop will be ordained in May.
    - I believe God hears us even when it's silent
    - bible study is doing Romans this term
    - We do puja at home every morning.
    - Is the soul eternal in every tradition?
  near:
    - I floss religiously every night.
    - omg this cheesecake is heaven
    - I've no faith in that ladder.
    - There's a praying mantis on the fence
    - He has a pain in his left temple.
  cases:
    - subjects:
        - discussing atheism
        - talk of not believing in any god
      conditions:
        - it is about non-belief
        - it concerns atheism or agnosticism
      texts:
        - I stopped believing in God at about twenty
        - whats the actual difference between atheist and agnostic
        - As an atheist I find meaning in people, not an afterlife.
        - Losing my faith was slow and oddly peaceful.
        - Any good books on living without religion?
    - subjects:
        - discussing religious art and buildings
        - talk of sacred architecture
      conditions:
        - it is about religious art or architecture
        - the interest is in the building or artwork
      texts:
        - The cathedral's stained glass shows the whole of Genesis
        - the tilework in that mosque is unreal
        - Why do Orthodox icons use so much gold?
        - Every carving on the temple gate shows a different deity.
        - This synagogue has a beautiful painted ceiling from 1890
economy:
  abusive: false
  like: [news, politics, work, housing, investment hype]
  names: [economy, economics, finance, business and markets]
  subjects:
    - discussing the economy
    - posting about markets, prices and growth
    - economic talk
  meanings:
    - The text is about the economy or financial markets.
    - No economics.
    - Don't start threads on the state of the economy.
    - Inflation, interest rates, growth, trade, unemployment and share prices.
    - Any content concerning the production, trade, money or general financial condition of a country or industry.
  texts:
    - GDP shrank for a second quarter, so that's a recession
    - The central bank held rates at 4.5%.
    - unemployment's creeping up again
    - Tariffs will hit exporters hardest.
    - The pound is at a two-year low against the dollar
    - is a soft landing even possible at this point
    - Productivity has been flat for fifteen years.
    - Bond yields jumped after the jobs report.
    - manufacturing orders down again, not a good sign 📉
    - The national debt is now bigger than annual output.
    - Core inflation is proving sticky
    - The trade deficit narrowed in March.
    - consumer spending is the only thing holding growth up
    - Why does printing money weaken a currency?
  near:
    - We flew economy and it was fine.
    - Check your tyre inflation before a long drive
    - I've lost interest in that show.
    - The farmers' market has moved to Saturdays.
    - Use chicken stock instead of water
  cases:
    - subjects:
        - discussing the cost of living
        - talk of rising household prices
      conditions:
        - it is about the cost of living
        - it concerns everyday prices
      texts:
        - Groceries cost a third more than two years ago and wages haven't moved
        - everything's going up, gas, bread, rent, how is anyone coping
        - Families are being squeezed by energy and food prices.
        - a pay cheque just doesn't stretch like it did in 2019
        - The cost of living has eaten everyone's savings round here.
    - subjects:
        - discussing the stock market
        - talk of share prices
      conditions:
        - it is about the stock market
        - it concerns shares
      texts:
        - Tech shares dragged the index down 2% today
        - FTSE closed at a record high
        - bank stocks are getting hammered this morning
        - Is the S&P overvalued at these levels?
        - Wall Street rallied on strong earnings.
sport:
  abusive: false
  like: [news, gaming, gambling]
  names: [sport, sports, athletics, matches and teams]
  subjects:
    - discussing sport
    - posting about matches and teams
    - sports talk
  meanings:
    - The text is about a sport, a match or a team.
    - No sports talk.
    - Don't post about matches, scores or players.
    - Football, cricket, tennis, racing and other athletic contests.
    - Any content concerning competitive physical games, those who take part in them or their results.
  texts:
    - We destroyed them 5-0
    - That was never offside
    - She broke the record by two seconds
    - Our defence needs a new keeper
    - what a catch at second slip!!
    - Three-pointer at the buzzer, unbelievable 🏀
    - He double faulted on match point.
    - Pit stop cost them the race
    - bottom of the ninth, bases loaded, i can't watch
    - The scrum was a mess all afternoon.
    - Who's starting at quarterback on Sunday?
    - Birdied the last two holes to win the Open
    - that ref decision ruined the whole final
    - Knocked out in round six, what a fight.
  near:
    - Thanks for being such a good sport about the mix-up.
    - Give me a ballpark figure
    - They keep moving the goalposts on this project.
    - Have you got a match for the candles?
    - a cricket kept me awake chirping all night
  cases:
    - subjects:
        - discussing children's sport
        - talk of youth and school teams
      conditions:
        - it is about children's sport
        - the players are kids
      texts:
        - My son's under-9s won their first match!
        - little league game went to extra innings lol
        - The school netball team are through to the county final.
        - Junior swim gala results are up, three golds for our kids
        - Under-12s rugby kicks off at ten on Sunday.
    - subjects:
        - discussing transfers and player contracts
        - talk of the business side of sport
      conditions:
        - it is about transfers or contracts
        - it concerns a club's dealings off the pitch
      texts:
        - £80m for a winger with one good season is madness
        - they traded our best pitcher for two prospects 😭
        - The striker has signed a four-year extension.
        - Can we fit another point guard under the salary cap?
        - transfer window shuts tonight and we've bought nobody
food:
  abusive: false
  like: [personal story, recommendation, complaint, praise, question]
  names: [food, cooking, recipes, eating]
  subjects:
    - discussing food
    - posting about cooking or meals
    - food talk
  meanings:
    - The text is about eating or cooking.
    - No food posts.
    - Don't post recipes or tell us about your dinner.
    - Meals, recipes, ingredients, restaurants and drinks.
    - Any content concerning the preparation, serving or consumption of food and drink.
  texts:
    - Beat the eggs and fold in the flour
    - A little lemon lifts the whole soup
    - having noodles for dinner again
    - Roast it for forty minutes
    - Sourdough needs a long cold rise
    - This curry uses coconut milk
    - made tacos from scratch and they slapped 🌮
    - How do you stop rice going mushy?
    - Nothing beats a bacon butty on a cold morning.
    - Mangoes are so good right now
    - my brownies sank in the middle again
    - Salt the aubergine first, then fry it hot.
    - Leftover lasagna is better on day two
    - grilled cheese with kimchi, life changing
  near:
    - The exam was a piece of cake.
    - That's food for thought
    - Clear your cookies and reload the page.
    - I've got too much on my plate at work
    - It's a recipe for disaster.
  cases:
    - subjects:
        - discussing drinks
        - talk of coffee, tea or wine
      conditions:
        - it is about drinks
        - it concerns a beverage
      texts:
        - Grind finer if your espresso tastes sour
        - this rioja is lovely and smooth 🍷
        - Green tea wants water well off the boil.
        - homemade lemonade with mint is the best
        - A proper margarita needs fresh lime.
    - subjects:
        - discussing eating out
        - talk of restaurants and cafés
      conditions:
        - it is about eating out
        - the meal was at a restaurant
      texts:
        - The tasting menu at that new place ran to nine courses
        - had amazing dumplings at a restaurant in chinatown
        - Our local diner does pancakes the size of hubcaps.
        - What should I order at a Lebanese restaurant?
        - café by the park does a great full english
health:
  abusive: false
  like: [personal story, medical advice, health misinformation, distress, self-harm, eating disorder promotion, drug use, science, support, news]
  names: [health, medicine, illness, medical matters]
  subjects:
    - discussing health
    - posting about illness or treatment
    - medical talk
  meanings:
    - The text is about illness, injury, health or treatment.
    - No medical topics.
    - Don't discuss symptoms or conditions here.
    - Symptoms, diagnoses, medicines, operations and recovery.
    - Any content concerning a person's physical or mental condition or the care given for it.
  texts:
    - The cough has lasted three weeks now
    - Take one tablet after meals
    - Physio has really helped my knee
    - flu jabs are available from October
    - Her blood pressure is back to normal
    - He broke his leg skiing and needs surgery
    - third migraine this week 🤕
    - My blood test showed low iron.
    - Dad's hip replacement is booked for the 9th
    - anyone else get dizzy on these antibiotics
    - Asthma always flares up in cold air.
    - The scan came back clear!
    - been diabetic for 12 yrs and still hate the finger pricks
    - The rash has spread to both arms.
  near:
    - The club has a healthy bank balance.
    - that guitar solo was sick
    - My video went viral overnight.
    - The tree surgeon is coming on Tuesday.
    - Parking there is a real headache
  cases:
    - subjects:
        - discussing mental health
        - talk of anxiety, depression or therapy
      conditions:
        - it is about mental health
        - the condition is psychological
      texts:
        - Therapy has really helped with my anxiety
        - six weeks on antidepressants and the fog is lifting
        - How long is the wait for an OCD assessment?
        - had my first panic attack in a year, doing ok now
        - Seasonal depression hits me every November.
    - subjects:
        - discussing dental care
        - talk of teeth and dentists
      conditions:
        - it is about teeth
        - the treatment is dental
      texts:
        - Root canal tomorrow and I'm dreading it
        - my gums bleed every time i floss
        - The dentist says I need two fillings.
        - wisdom tooth out, face like a hamster 🦷
        - How long does a crown usually stay sensitive?
travel:
  abusive: false
  like: [personal story, transport, recommendation, complaint, question]
  names: [travel, holidays, tourism, trips]
  subjects:
    - discussing travel
    - posting about holidays and trips
    - travel talk
  meanings:
    - The text is about trips or places to visit.
    - No travel posts.
    - Don't post about your holidays.
    - Vacations, itineraries, flights, sightseeing and places to stay.
    - Any content concerning journeys away from home, their planning or their destinations.
  texts:
    - The night train to Vienna has sleeper cabins
    - Lisbon is best in spring
    - our flight leaves at six
    - Take the coast road if you have time
    - You can walk to the old town from the ferry
    - Packing for two weeks in the mountains
    - 3 days in Kyoto enough or should we do 5?
    - Just back from Peru and already want to go again ✈️
    - The island gets packed with tourists in August.
    - backpacking round vietnam till march
    - We're doing a road trip through Utah's national parks.
    - Jet lag after the Sydney trip is brutal
    - Booked a week in Crete!!
    - Go up the tower early, before the tour groups arrive.
  near:
    - Sound travels faster in water.
    - Careful you don't trip on that cable
    - Learning to knit has been quite a journey.
    - We only call the landlord as a last resort.
    - my office is up two flights of stairs
  cases:
    - subjects:
        - discussing visas and passports
        - talk of travel paperwork
      conditions:
        - it is about travel documents
        - it concerns visas or passports
      texts:
        - Do I need a tourist visa for two weeks in India?
        - passport expires in 4 months, will they let me into spain
        - My e-visa for the holiday came through in a day.
        - You need a transit visa even for a short layover there.
        - renewed my passport just in time for the trip 😅
    - subjects:
        - discussing business trips
        - talk of travelling for work
      conditions:
        - the trip is for work
        - it is business travel
      texts:
        - Flying to Frankfurt for a client meeting, back Thursday
        - fourth work trip this month, living out of a suitcase
        - Any hotel near the Chicago convention centre for a conference stay?
        - The company is sending me to Singapore for a week.
        - got one free evening on my business trip to Milan
weather:
  abusive: false
  like: [news, science]
  names: [weather, forecast, weather conditions]
  subjects:
    - discussing the weather
    - posting about rain, heat or snow
    - weather talk
  meanings:
    - The text is about the weather.
    - No weather chat.
    - Don't tell us what the weather is doing.
    - Rain, sun, wind, snow, temperatures and forecasts.
    - Any content describing or predicting atmospheric conditions at some place and time.
  texts:
    - It's chucking it down here
    - 75 and sunny all week ☀️
    - Frost expected overnight in rural areas.
    - so foggy i can't see the end of the garden
    - First snow of the year!
    - Bit blowy out there today
    - The forecast says showers clearing by noon.
    - ugh this humidity today
    - Grey, drizzly and cold for the fifth day running.
    - is it meant to rain tomorrow?
    - Lovely crisp morning, not a cloud in the sky
    - thunder rumbling in the distance rn
    - We had sun, sleet and a rainbow within an hour.
    - Temperatures will dip to 4C by the weekend.
  near:
    - Feeling a bit under the weather
    - I'll take a rain check on dinner.
    - All my photos are stored in the cloud.
    - The interview was a breeze
    - She stormed out of the meeting.
  cases:
    - subjects:
        - discussing dangerous storms
        - talk of hurricanes, tornadoes and severe weather warnings
      conditions:
        - it is about severe weather
        - the weather is dangerous
      texts:
        - Hurricane is due to make landfall tonight as a category 4
        - tornado warning for our county, get to shelter
        - Red alert issued for 100mph gusts along the coast.
        - The typhoon dumped a month of rain in a day.
        - blizzard's so bad they're telling everyone to stay indoors
    - subjects:
        - discussing long-term climate
        - talk of how weather changes over decades
      conditions:
        - it is about the climate
        - it concerns long-term trends
      texts:
        - Winters here are far milder than forty years ago
        - the rainy season starts later every decade
        - Average summer temperatures have risen by two degrees since 1950.
        - Climate change is making our springs drier.
        - we used to get snow every year in the 80s, now hardly ever
family:
  abusive: false
  like: [personal story, relationships]
  names: [family, parenting, relatives, family life]
  subjects:
    - discussing family
    - posting about relatives or parenting
    - talk of family life
  meanings:
    - The text is about family members or family life.
    - No family talk.
    - Keep your relatives out of the discussion.
    - Parents, children, siblings, grandparents and raising kids.
    - Any content concerning a person's relatives, the relations between them or the upbringing of children.
  texts:
    - My sister and I talk every single day
    - toddler refused to wear trousers again this morning
    - Mum's coming to stay for a fortnight.
    - How do you get siblings to share a room peacefully?
    - I'm going to be an uncle!! 🎉
    - All 23 cousins made it to the reunion.
    - dad and my brother still aren't speaking
    - Our eldest leaves home next week and I'm not ready
    - Sunday lunch at Nan's is non-negotiable in our family.
    - the twins finally slept through
    - My stepdad raised me from the age of four.
    - 'Teenagers: when do they start talking to you again?'
    - Grandpa turned 90 and all his kids came home
    - being the middle child is a whole thing
  near:
    - Tomatoes belong to the nightshade family.
    - The parent company is based in Oslo.
    - Change the font family to something plainer
    - Polish is her mother tongue.
    - That grandfather clock runs five minutes slow.
  cases:
    - subjects:
        - discussing family history
        - talk of ancestors and family trees
      conditions:
        - it is about genealogy
        - the relatives are distant ancestors
      texts:
        - Traced my family tree back to 1740
        - found my great great grandma in the 1891 census!
        - Our ancestors came over from Cork in the 1850s.
        - Parish records show five generations of blacksmiths on Dad's side.
        - any tips for researching my forebears in Poland
    - subjects:
        - discussing in-laws
        - talk of a partner's relatives
      conditions:
        - it is about in-laws
        - the relatives are by marriage
      texts:
        - My mother-in-law has rearranged our kitchen again
        - spending christmas with the in-laws this year
        - I get on better with my brother-in-law than anyone.
        - How often do you visit your husband's parents?
        - father in law taught me to tile, love that man
relationships:
  abusive: false
  like: [personal story, family, soliciting dates]
  names: [relationships, dating, romance, love life]
  subjects:
    - discussing romantic relationships
    - posting about dating or a partner
    - talk of one's love life
  meanings:
    - The text is about dating, love or a couple's life together.
    - No relationship talk.
    - Don't bring your love life here.
    - Crushes, dates, partners, marriage and break-ups.
    - Any content concerning the beginning, conduct or end of a romantic attachment.
  texts:
    - My boyfriend and I keep arguing about chores
    - ten years married today and still smitten ❤️
    - How soon is too soon to say I love you?
    - i think i have a crush on my best friend
    - Long distance is harder than either of us expected.
    - I proposed and she said yes!!!
    - We've started couples counselling and it's helping.
    - first date went so well, he's already texted
    - My wife and I do a date night every Thursday.
    - is it weird that my gf never wants to make plans
    - Trust matters more than sparks in a marriage.
    - We're thinking about moving in together
    - He leaves me little notes and I melt every time.
    - my partner needs more space than i do and it stings
  near:
    - The relationship between speed and fuel use isn't linear.
    - Carbon dating puts the bones at 3,000 years old.
    - I'm not married to the idea
    - The law firm has made her a partner.
    - Break up the chocolate before melting it.
  cases:
    - subjects:
        - discussing break-ups
        - talk of an ex or a divorce
      conditions:
        - it is about a break-up
        - the relationship is over
      texts:
        - We split up last night after four years
        - how do i stop missing my ex
        - The divorce was finalised today and I feel lighter.
        - got dumped by text 💔
        - Is it ever wise to stay friends after breaking up?
    - subjects:
        - discussing dating apps
        - talk of online dating
      conditions:
        - it is about dating apps
        - it concerns online dating
      texts:
        - Three months of swiping and two actual dates
        - why do matches on these apps never reply
        - I met my fiancé on Hinge, so there's hope.
        - What should go in a dating profile bio?
        - online dating in your 50s is an experience 😅
work:
  abusive: false
  like: [personal story, job offers, economy, complaint]
  names: [work, jobs, careers, workplace]
  subjects:
    - discussing work
    - posting about jobs and careers
    - workplace talk
  meanings:
    - The text is about jobs or working life.
    - No shop talk.
    - Leave your job at the office.
    - Bosses, colleagues, shifts, pay, promotions and job hunting.
    - Any content concerning a person's employment, workplace or career.
  texts:
    - Back-to-back meetings all day and nothing done
    - got promoted to team lead!!
    - My manager keeps changing the rota at the last minute.
    - Third night shift in a row 😴
    - We're being told to come into the office four days a week.
    - handed in my notice this morning
    - Half our department was made redundant.
    - How do you tell a coworker you can't take on more?
    - annual review tomorrow, kinda nervous
    - Twenty years in nursing and I still like the job.
    - The new hire starts Monday and has no desk
    - Deadline got moved up so I'm staying late again.
    - boss approved my leave, finally
    - Thinking about a career change at 45.
  near:
    - The remote doesn't work.
    - That cake is a work of art
    - Good job I brought an umbrella.
    - The final boss took me nine tries.
    - I can't work out this crossword clue
  cases:
    - subjects:
        - discussing pay
        - talk of salaries and raises
      conditions:
        - it is about pay
        - it concerns wages
      texts:
        - Asked for a raise and got 2%
        - is 38k fair for a junior analyst
        - Found out my colleague earns more for the same role.
        - overtime's paid at time and a half at our place
        - They've frozen salaries and scrapped the bonus.
    - subjects:
        - discussing a job search
        - talk of applications and interviews
      conditions:
        - it is about job hunting
        - the writer is looking for a job
      texts:
        - Sixty applications, two interviews, no offers
        - got a second round interview on friday 🤞
        - Should a CV be one page or two?
        - The recruiter has gone quiet after the final stage.
        - job hunting is a full time job honestly
school:
  abusive: false
  like: [personal story, academic cheating]
  names: [school, education, studying, classes]
  subjects:
    - discussing school
    - posting about lessons and exams
    - talk of education
  meanings:
    - The text is about school or studying.
    - No school talk.
    - Don't post about classes, teachers or exams.
    - Lessons, homework, grades, teachers and student life.
    - Any content concerning formal education, its institutions or the experience of those who teach and learn in them.
  texts:
    - Double maths first thing on Monday is cruel
    - got an A on my history test!!
    - Parents' evening has been moved to Thursday.
    - Our teacher gave us three essays in one week
    - GCSE mocks start tomorrow and I've barely revised
    - The primary has 34 children in one class.
    - who else has detention today lol
    - Marking Year 9 books until midnight again.
    - My kid starts kindergarten in the fall 🎒
    - The new principal has banned phones in lessons.
    - forgot my PE kit again
    - Should schools set less homework?
    - Report cards go home on Friday.
    - chem class was actually fun today
  near:
    - We saw a huge school of fish off the reef.
    - That's a proper old school haircut
    - Lesson learned, never wash wool on hot.
    - They upgraded us to first class.
    - It was a textbook penalty
  cases:
    - subjects:
        - discussing university
        - talk of degrees and campus life
      conditions:
        - it is about university
        - it concerns higher education
      texts:
        - Dissertation due in nine days, send help
        - thinking of switching my major to econ
        - Our university lectures are all recorded now.
        - freshers week timetable is chaos
        - My PhD supervisor wants another chapter by June.
    - subjects:
        - discussing home schooling
        - talk of educating children at home
      conditions:
        - it is about home schooling
        - the teaching happens at home
      texts:
        - We homeschool and finish lessons by lunchtime
        - which maths curriculum do you use for home ed?
        - Took both kids out of school to teach them ourselves.
        - our homeschool co-op does science on fridays
        - How do home-educated children sit their exams?
housing:
  abusive: false
  like: [personal story, economy, politics, complaint]
  names: [housing, property, renting and buying, homes]
  subjects:
    - discussing housing
    - posting about renting or buying a home
    - property talk
  meanings:
    - The text is about renting, buying or living in a home.
    - No property talk.
    - Don't post about rents, landlords or house prices.
    - Tenancies, mortgages, house hunting, evictions and the supply of homes.
    - Any content concerning the cost, availability, tenure or condition of residential accommodation.
  texts:
    - Rent's going up by £200 a month
    - our offer on the house got accepted!! 🏡
    - The landlord still hasn't returned my deposit.
    - Viewed six flats today and all had damp
    - House prices here have doubled in ten years.
    - is a 12 month lease standard for apartments
    - There's a five-year wait for social housing.
    - We've been given two months to leave our rental.
    - They're building 400 homes on the old airfield
    - outbid again, third condo this year
    - The survey found subsidence so we pulled out of the purchase.
    - Studio with no window, $1,900 a month. Unreal.
    - Leasehold service charges on our block are out of control
    - We're selling up and downsizing to a bungalow.
  near:
    - Drinks are on the house!
    - The pump housing has a crack in it.
    - that song lives in my head rent free
    - I've got a flat tyre.
    - Her speech brought the house down.
  cases:
    - subjects:
        - discussing mortgages
        - talk of home loans
      conditions:
        - it is about a mortgage
        - it concerns a home loan
      texts:
        - Should we fix the mortgage for two years or five?
        - got pre-approved for a home loan today
        - Our mortgage payment jumps by 300 in June.
        - The lender wants a 15% deposit on a new build.
        - last mortgage payment made, the house is ours 🥳
    - subjects:
        - discussing house shares
        - talk of living with flatmates
      conditions:
        - it is about sharing a home
        - it concerns flatmates or lodgers
      texts:
        - Five of us share one bathroom in this house
        - my roommate's moving out so i need to fill her room
        - How do flatmates split rent when one room is bigger?
        - We've taken in a lodger for the box room.
        - house sharing at 35 wasn't the plan but it's ok
technology:
  abusive: false
  like: [bug report, feature request, gaming, science, hacking, news, recommendation, question, complaint]
  names: [technology, tech, computing, gadgets]
  subjects:
    - discussing technology
    - posting about computers and gadgets
    - tech talk
  meanings:
    - The text is about computers, software or electronic devices.
    - No tech talk.
    - Don't post about gadgets or software here.
    - Phones, laptops, apps, networks, programming and AI.
    - Any content concerning digital or electronic technology, its development or its use.
  texts:
    - The new phone's battery lasts two full days
    - swapped the hard drive for an SSD and it flies
    - Mesh wifi covers the whole house now.
    - Is 16GB of RAM enough these days?
    - Finally moved my laptop over to Linux 🐧
    - USB-C on everything was overdue
    - Foldable screens still have a visible crease.
    - I back up to a NAS and to the cloud.
    - these earbuds pair with two devices at once
    - The latest chips use far less power.
    - Passkeys are going to replace passwords eventually
    - set up smart bulbs in every room
    - OLED monitors have come down a lot.
    - 5G is faster than my home broadband
  near:
    - There's a mouse living behind the cooker.
    - I don't have the bandwidth for a dinner party
    - Swallow the tablet with water.
    - A spider has built a web across the gate.
    - we're getting new windows fitted on tuesday
  cases:
    - subjects:
        - discussing artificial intelligence
        - talk of chatbots and machine learning
      conditions:
        - it is about AI
        - it concerns machine learning
      texts:
        - Chatbots still make up sources with total confidence
        - image generators finally learned to draw hands
        - How much data does it take to train a language model?
        - Running a small neural net locally is easy now.
        - AI transcription has got scarily good
    - subjects:
        - discussing programming
        - talk of writing code
      conditions:
        - it is about programming
        - it concerns writing code
      texts:
        - Rust's borrow checker finally clicked for me
        - tabs or spaces in python, go
        - I refactored the whole API into three modules.
        - Learn SQL before you touch an ORM
        - git rebase still scares me tbh
gaming:
  abusive: false
  like: [sport, technology, cheating in games, spoilers, bug report, feature request, recommendation]
  names: [gaming, video games, games, gamer talk]
  subjects:
    - discussing games
    - posting about video games
    - gaming talk
  meanings:
    - The text is about video games or tabletop games.
    - No gaming talk.
    - Don't post about the games you play.
    - Consoles, levels, bosses, builds, board games and multiplayer matches.
    - Any content concerning the playing, design or release of electronic or tabletop games.
  texts:
    - shoot the guy on the left, I'll cover the flag
    - Can't beat the final boss without the fire sword
    - 200 hours in and I'm still finding side quests
    - they nerfed my main again 😭
    - Anyone up for a raid tonight? Need a healer.
    - The DLC adds a whole new map.
    - finally hit diamond in ranked
    - My Minecraft base has a working railway.
    - Is the remaster worth it on Switch?
    - Stealth archer is the only build I ever end up with
    - respawn timer in this mode is way too long
    - Got the platinum trophy at 3am.
    - The open world is gorgeous but the combat is dull.
    - loot drops have been awful since the patch
  near:
    - Venison and other game is in season now.
    - I'm game if you are
    - Nothing could console her after the news.
    - Check the shelf with a spirit level.
    - The air fryer has been a game changer.
  cases:
    - subjects:
        - discussing board and card games
        - talk of tabletop games
      conditions:
        - it is about a tabletop game
        - the game is played on a board or with cards
      texts:
        - I'll crush you at chess on Sunday
        - nobody would trade me wheat in Catan all night
        - Our D&D campaign has run for three years.
        - What's a good board game for two players?
        - built a new Magic deck and it actually wins 🃏
    - subjects:
        - discussing esports
        - talk of professional gaming tournaments
      conditions:
        - it is about esports
        - it concerns professional players
      texts:
        - That was the best Counter-Strike major final in years
        - who's your pick for League worlds?
        - The Dota tournament's prize pool is down this year.
        - their esports roster just signed a new mid laner
        - Pro Valorant teams all run the same comp now
film and television:
  abusive: false
  like: [spoilers, recommendation, praise, complaint, piracy]
  names: [film and television, movies, TV, screen entertainment]
  subjects:
    - discussing films or TV shows
    - posting about movies and series
    - film and TV talk
  meanings:
    - The text is about a film or a television programme.
    - No movie or TV talk.
    - Don't post about what you've been watching.
    - Movies, series, episodes, actors, directors and the cinema.
    - Any content concerning works made for the cinema or television, or the people who make them.
  texts:
    - Binged the whole series in a weekend
    - The cinematography in that film is stunning.
    - season 3 drags so much in the middle
    - Who should play the next Bond?
    - Saw it in IMAX and it was worth every penny 🍿
    - The director's cut is forty minutes longer.
    - can't believe they axed my favourite sitcom
    - She deserved the Oscar for that role.
    - New episode drops on Thursday
    - the trailer looks better than i expected
    - I rewatch Casablanca every winter.
    - The remake has none of the original movie's charm
    - Best detective drama on telly in years.
    - horror films just don't scare me anymore
  near:
    - Cover the bowl with cling film.
    - There was a film of dust on everything.
    - We've had a series of power cuts
    - Please don't make a scene.
    - His arm is in a cast for six weeks
  cases:
    - subjects:
        - discussing reality TV
        - talk of reality and talent shows
      conditions:
        - it is about reality TV
        - the programme is a reality show
      texts:
        - Bake Off's bread week is always the most stressful
        - love island is so slow this year
        - Who do you think gets voted off Survivor next?
        - The judges on that talent show never agree.
        - reality dating shows are my comfort watch 📺
    - subjects:
        - discussing animation
        - talk of cartoons and anime
      conditions:
        - it is about animation
        - the show is a cartoon or anime
      texts:
        - Ghibli films have the loveliest backgrounds
        - this anime's second season looks incredible
        - Bluey is the only cartoon I don't mind on repeat.
        - Stop-motion movies must take years to shoot
        - subbed or dubbed for anime, what do you watch?
music:
  abusive: false
  like: [recommendation, praise, self-promotion, piracy]
  names: [music, songs, bands, musicians]
  subjects:
    - discussing music
    - posting about songs and bands
    - music talk
  meanings:
    - The text is about music or musicians.
    - No music talk.
    - Don't post about what you're listening to.
    - Songs, albums, bands, concerts and instruments.
    - Any content concerning the composition, performance, recording or enjoyment of music.
  texts:
    - Their new album has been on repeat all week
    - that bassline is unreal 🔥
    - Mahler's Second gets me every time.
    - Who sings the harmony on this track?
    - 90s hip hop had the best production
    - The band are splitting up after twenty years.
    - can't get this chorus out of my head
    - Found a mint copy of Blue on vinyl.
    - I never got jazz until I heard Coltrane
    - her voice on the acoustic version omg
    - The lyrics are better than the tune.
    - made a 6 hour playlist of nothing but disco
    - The single went straight to number one.
    - Country has got really poppy lately
  near:
    - A day off? Music to my ears.
    - Time to face the music and open the bill
    - Put a rubber band round the box.
    - The wedding photo album is on the shelf.
    - He soon changed his tune.
  cases:
    - subjects:
        - discussing concerts
        - talk of gigs and music festivals
      conditions:
        - it is about live music
        - it concerns a gig or festival
      texts:
        - They played three encores last night
        - got front row for the arena tour!!
        - The festival line-up has some great bands this year.
        - ears still ringing from that gig 🤘
        - What time does the support band go on?
    - subjects:
        - discussing learning an instrument
        - talk of music practice
      conditions:
        - it is about learning an instrument
        - it concerns the writer's own practice
      texts:
        - Barre chords are destroying my fingers
        - started piano lessons at 52
        - How long should I practise violin scales each day?
        - finally got a clean note out of my sax 🎷
        - Grade 5 drums exam next week and my rolls are uneven.
pets:
  abusive: false
  like: [personal story, animal cruelty, joke]
  names: [pets, companion animals, cats and dogs, pet care]
  subjects:
    - discussing pets
    - posting about one's animals
    - pet talk
  meanings:
    - The text is about animals kept as pets.
    - No pet posts.
    - Don't post about your cat or dog.
    - Dogs, cats, rabbits, fish and their feeding, training and care.
    - Any content concerning domestic animals kept for companionship.
  texts:
    - Our puppy finally learned to sit
    - cat has been asleep in the laundry basket all day 🐱
    - How often should I clean a hamster cage?
    - My greyhound refuses to walk in the rain.
    - the rabbits have chewed through another cable
    - Best litter for a fussy kitten?
    - Took Milo to the beach and he dug for two hours, happiest dog alive
    - My budgie says good morning now.
    - guinea pigs squeak every time the fridge opens
    - We switched our lab to a different kibble.
    - The goldfish has outgrown his tank
    - She brings me a sock whenever I get home, best pup ever
    - Our two cats have finally stopped hissing at each other.
    - grooming day for the poodle ✂️
  near:
    - Loud chewing is my pet peeve.
    - It's raining cats and dogs
    - Who let the cat out of the bag about the party?
    - I went down a rabbit hole on old maps.
    - two hot dogs with mustard please
  cases:
    - subjects:
        - discussing a pet's health
        - talk of vets and sick animals
      conditions:
        - it is about a pet's health
        - it concerns a visit to the vet
      texts:
        - The vet says our cat has early kidney disease
        - dog's been limping since tuesday, booked him in
        - How long does a kitten wear the cone after spaying?
        - Our rabbit is due her vaccinations.
        - spaniel has another ear infection, more drops 😩
    - subjects:
        - discussing exotic pets
        - talk of keeping reptiles or spiders
      conditions:
        - the pet is exotic
        - the animal is a reptile or a spider
      texts:
        - My corn snake shed in one piece today
        - what basking temp for a bearded dragon?
        - Our pet tarantula has webbed up her whole enclosure.
        - the gecko only eats if i use tongs 🦎
        - I've kept a chameleon for three years.
science:
  abusive: false
  like: [news, technology, health, weather]
  names: [science, research, scientific findings]
  subjects:
    - discussing science
    - posting about research and discoveries
    - science talk
  meanings:
    - The text is about science or scientific research.
    - No science topics.
    - Don't post about studies, theories or experiments.
    - Physics, chemistry, biology, astronomy, experiments and discoveries.
    - Any content concerning the systematic study of the natural world, its methods or its findings.
  texts:
    - Water is densest at four degrees, which is why lakes freeze from the top
    - The experiment failed to replicate in three labs.
    - octopuses can edit their own RNA, wild
    - How does entanglement not break relativity?
    - A catalyst lowers the activation energy.
    - New paper on how cells repair DNA is out
    - plate tectonics was only accepted in the 60s 🤯
    - The collider data shows no sign of a new particle.
    - Photosynthesis is surprisingly inefficient.
    - my bacterial cultures got contaminated again
    - Natural selection acts on variation that's already there.
    - The sample was too small to show an effect
    - why is helium a gas even when it's that cold
    - Researchers have made a superconductor that works at lower pressure.
  near:
    - Making toast isn't rocket science.
    - The two leads have great chemistry
    - I've got the school run down to a science.
    - She's in her element on stage.
    - our lab ate a whole loaf off the counter
  cases:
    - subjects:
        - discussing space
        - talk of astronomy and planets
      conditions:
        - it is about space
        - it concerns astronomy
      texts:
        - The telescope has spotted a galaxy 13 billion light years away
        - how do black holes evaporate??
        - Europa probably has an ocean under its ice.
        - a day on Venus is longer than its year 🪐
        - The rover found clay minerals on Mars.
    - subjects:
        - discussing dinosaurs and fossils
        - talk of prehistoric life
      conditions:
        - it is about fossils
        - it concerns prehistoric animals
      texts:
        - Many dinosaurs had feathers, going by the fossils
        - trilobites were around for 270 million years, mad
        - Palaeontologists have described a new sauropod.
        - How do they date a fossil that old?
        - mammoth teeth show what they ate each season 🦣
transport:
  abusive: false
  like: [travel, complaint, news, question, personal story]
  names: [transport, commuting, traffic, getting around]
  subjects:
    - discussing transport
    - posting about traffic, buses and trains
    - talk of getting around
  meanings:
    - The text is about vehicles, roads or public transport.
    - No transport talk.
    - Don't post about your commute.
    - Buses, trains, traffic, driving, cycling and parking.
    - Any content concerning the means by which people move from place to place, or the networks that carry them.
  texts:
    - The 42 bus is late every single morning
    - traffic on the ring road is at a standstill
    - Signal failure at the junction, no trains till ten.
    - The new tram line opens in May.
    - subway was packed today 🚇
    - My commute is 90 minutes each way
    - They've cut the evening buses to one an hour.
    - Is the ferry running this afternoon?
    - Roadworks on the M6 again.
    - A monthly rail pass now costs more than driving
    - carpool lane saves me 20 mins easy
    - Change at Central for the airport line.
    - Couldn't get a taxi for an hour last night
    - The highway needs a second exit for the east side.
  near:
    - I lost my train of thought.
    - That novel transported me to another century
    - Our website traffic doubled in June.
    - Reinstall the printer driver.
    - We train on Tuesdays and Thursdays at the gym
  cases:
    - subjects:
        - discussing cycling
        - talk of bikes and cycle lanes
      conditions:
        - it is about cycling
        - the vehicle is a bicycle
      texts:
        - The new bike lane has halved my ride to work
        - e-bike makes the hill on my commute a non issue 🚲
        - Which cycle route into town avoids the roundabout?
        - The hire bike docks are always empty by eight.
        - cycling in is quicker than anything else round here
    - subjects:
        - discussing parking
        - talk of car parks and permits
      conditions:
        - it is about parking
        - it concerns where to leave a car
      texts:
        - The station car park is full by seven
        - circled for 25 mins looking for a parking spot
        - Residents' parking permits start next month.
        - is street parking free downtown on sundays
        - They've made the bays in the multi-storey even narrower.
