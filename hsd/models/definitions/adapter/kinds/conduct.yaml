# Kinds of conduct that site rules cover (spam, fraud, illicit trade, risk, forum etiquette), for the adapter's training.
# All of it is model-written and model-labelled.
spam:
  abusive: false
  like: [advertising, self-promotion, referral links, scam, phishing, investment hype, gambling, chain message, vote begging, gibberish, low effort, counterfeit goods, job offers, surveys, fake reviews, soliciting dates, selling drugs, piracy, begging, selling weapons, academic cheating, own contact details, proselytising, campaigning]
  names: [spam, junk, unsolicited promotion, bot posts]
  subjects:
    - posting unsolicited promotional messages
    - spam
    - dumping junk links in threads
  meanings:
    - The text is an unsolicited bulk message that tries to sell something or drive traffic to a link.
    - No spam.
    - Don't clutter threads with promotions or links that nobody asked for.
    - Bot comments, link drops, clickbait, copy-pasted pitches and other junk.
    - Users shall not distribute unsolicited, repetitive or automated messages whose purpose is to attract clicks, custom or attention.
  texts:
    - 70% off designer sunglasses this weekend only link
    - Lose 10 kg in two weeks with our tea, order now
    - Hot singles in your area are waiting
    - Wholesale watches, worldwide shipping, message for catalogue
    - Best rates on car insurance, get a quote today
    - BUY 10K FOLLOWERS $5 🔥🔥 instant delivery growfast.example
    - Great article very informative. Also see best roofing contractor cheap roof repair near me
    - You won't BELIEVE what she looks like now >>> click here
    - my aunt makes $94 an hour on her laptop, see how at payday.example
    - Dear webmaster, we can put your site on page one, reply for our SEO packages
    - free ringtones free wallpapers free movies visit now
    - 👇👇 full video here 👇👇 clipz.example/88
    - Dermatologists hate this one trick!! tap my profile
    - quick loans no credit check approved in 5 mins apply apply apply
  near:
    - Your confirmation email ended up in my spam folder
    - Fried spam with rice and an egg is underrated
    - mods, there's a bot in the gardening thread again
    - he just spams the same kick and somehow wins
    - How do I stop getting junk texts every morning?
    - The new filter catches about nine in ten unwanted messages.
    - I clicked the wrong tab and lost my whole draft
    - We cleared all the junk out of the garage at last
  cases:
    - subjects:
        - sharing a link to a charity appeal
        - fundraising for a good cause
      conditions:
        - it is for a charity
        - the money goes to a good cause
      texts:
        - 'Off topic, but the hospice appeal closes tonight, give here: hospice.example'
        - Donate to the flood relief fund now, every pound is matched! link below
        - 🐾 our animal shelter charity needs winter blankets, click to give 🐾
        - Support children's cancer research, text GIVE to the number in my bio
        - dropping the food bank donation page here, pls chip in
    - subjects:
        - cross-posting one notice to several groups
        - repeating an announcement in different channels
      conditions:
        - it is a notice cross-posted to several groups
        - the writer says it is a cross-post
      texts:
        - 'Posting this in all the local groups: jumble sale Saturday, ten till two'
        - x-posted from four other subs, our meetup signup is open
        - sorry if you've seen this in every channel, movie night is at 8, link pinned
        - Apologies for cross-posting. The call for papers has been extended to 1 June.
        - copying this to each board so nobody misses it, quiz tickets are out
    - subjects:
        - inviting people to another online community
        - posting invites to a chat server
      conditions:
        - it is an invite to another community
        - it only invites people to a group or server
      texts:
        - Join our chill anime discord, 500 members, invite in bio
        - we started a new subreddit for van lifers, come on over
        - Everyone hop in my telegram group for daily memes 😂
        - New forum for retro computing fans, sign up at oldchips.example
        - JOIN JOIN JOIN friendly minecraft server, link below
advertising:
  abusive: false
  like: [spam, self-promotion, referral links, job offers, counterfeit goods, fake reviews, investment hype, gambling, recommendation, selling drugs, selling weapons, scam, cheating in games, academic cheating, own contact details, surveys]
  names: [advertising, commercial post, ad, sales pitch]
  subjects:
    - advertising goods or services
    - commercial promotion
    - posting sales pitches
  meanings:
    - The text promotes a product, service or event in order to sell it.
    - No ads or selling.
    - Please don't use this community as a shop window.
    - Sales pitches, price lists, discount offers, for-sale notices and sponsored plugs.
    - Content whose principal purpose is to market goods or services for payment may not be published on the platform.
  texts:
    - We build websites from just $99. Contact us!
    - Summer sale now on at Harlow Beds, up to half off every mattress
    - Switch to Zentro Mobile and get unlimited data for £12 a month
    - Need a plumber? Call RapidFlow, 24/7, no call-out fee
    - new drop just landed 👟 shop the collection before it's gone
    - Two large pizzas for $15 every Tuesday at Marco's. Order online.
    - Our accounting software saves teams ten hours a week. Book a demo.
    - Lash extensions 20% off this month, DM the salon to book 💕
    - Introducing the AeroVac 3. Lighter, quieter, in stores Friday.
    - Come down to Benton Motors for zero percent finance on all SUVs
    - fresh roasted beans delivered monthly, subscribe and save
    - All-inclusive Crete from £399pp, call our travel team today
    - Tired of pests? BugOff treats your whole yard, free estimates
    - Black Friday starts NOW, free shipping storewide
  near:
    - The ads on this app are getting longer every week
    - I studied advertising at college and then became a nurse
    - That Christmas advert with the dog made me cry
    - Is it legal to advertise vapes near schools?
    - not sold on the ending tbh
    - The shop on the corner has closed down.
    - He doesn't exactly advertise the fact that he's retired
    - I bought a kettle yesterday and forgot it on the bus
  cases:
    - subjects:
        - selling your own second-hand things
        - a private sale of a used item
      conditions:
        - it is a private second-hand sale
        - the seller is just clearing out used belongings
      texts:
        - Selling my old road bike, few scratches, £80 collection only
        - moving out so my couch has to go, $50 obo
        - Kids have outgrown these wellies, size 10, three quid if anyone wants them
        - WTS my used graphics card, two years old, 150 shipped
        - 'Clearing the loft: cot and high chair for sale, both well loved'
    - subjects:
        - a plug that is labelled as sponsored
        - a disclosed paid partnership
      conditions:
        - the sponsorship is disclosed
        - it is clearly marked as an ad
      texts:
        - '#ad obsessed with this Lumo serum, grab yours today'
        - 'Paid partnership with TrailPro: these boots are 30% off all week'
        - This post is sponsored by NestVPN, try it for a month
        - '[Sponsored] Meal kits from Forkful make weeknights easy. Order now.'
        - full disclosure they paid me to post this, but go buy the Kivo desk
    - subjects:
        - selling tickets for a school or community event
        - promoting a non-profit local event
      conditions:
        - it is for a school or community event
        - the event is run by local volunteers
      texts:
        - Tickets for the school play are £4 from the office, get yours soon
        - Village fete this Sunday! Entry £2, cream teas and a dog show
        - PTA pancake breakfast Saturday, $6 a plate, bring the family
        - our volunteer choir's spring concert is on the 9th, seats a fiver
        - Friends of the Library book sale this weekend, everything a dollar
self-promotion:
  abusive: false
  like: [spam, advertising, vote begging, referral links, surveys, recommendation, own contact details, campaigning, job offers]
  names: [self-promotion, plugging, self-advertising, channel promotion]
  subjects:
    - promoting your own content
    - self-promotion
    - plugging your own channel or project
  meanings:
    - The writer directs readers to their own channel, work, account or project.
    - No self-promo.
    - Don't come here to plug your own stuff.
    - Links to your own blog, stream, music, book, app or social accounts.
    - Members must refrain from publicising material that they have created or in which they hold a personal interest.
  texts:
    - Check out my channel and subscribe!!!
    - New mixtape out now, stream it here link
    - my debut novel is out today, grab a copy at the link in my bio
    - going live in 5, come hang out on my stream 💜
    - I write a weekly newsletter about money, sign up!
    - follow my insta for more outfits like this
    - Episode 12 of our podcast just dropped, give it a listen
    - im a 19 year old rapper trying to make it, plz hear my songs
    - My indie game launches Friday, wishlist it now
    - Commissions open! Portfolio's on my profile 🎨
    - If you liked this video you'll love mine
    - Shameless plug for my travel blog, wanderjo.example
    - just opened my candle shop, go have a look x
    - Read my latest piece on leadership and connect with me for more
  near:
    - I finally got the promotion I applied for!
    - Self-promotion makes me cringe, I'm hopeless at it
    - my channel changer has fallen behind the sofa again
    - Which plug do I need for Italy?
    - How do small bands find an audience these days?
    - I finished writing chapter three and I'm exhausted
    - sorry, I don't follow, which part did you mean
    - My profile picture won't upload
  cases:
    - subjects:
        - linking your own work to answer a question
        - citing your own tutorial in reply to someone who needs it
      conditions:
        - it answers someone's question
        - the link is a direct reply to a request for help
      texts:
        - To answer your question, you need to bleed the valve first. I show how on my channel.
        - You asked about sourdough timings, I wrote a guide on my blog that covers it
        - OP, I had that same error and posted the fix on my site, link here
        - since you wanted a beginner pattern, here's one I designed
        - Re your question on visas, my podcast ep 4 goes through exactly that
    - subjects:
        - sharing your own free, open-source project
        - announcing a non-commercial tool you made
      conditions:
        - the project is free and open source
        - the writer earns nothing from it
      texts:
        - I built a free open source budget tracker, repo's here
        - Just released my MIT-licensed font, no charge, go try it
        - made a little open-source mod manager, no ads no money, check it out
        - My free library for parsing dates hit 1.0, source on my page
        - Have a look at my non-profit bird ID app, all the code is public
    - subjects:
        - posting your own work for critique
        - asking for feedback on something you made
      conditions:
        - the writer is asking for feedback
        - it is posted for critique
      texts:
        - Here's my first short film, would love honest notes on the editing
        - can you listen to my track and tell me if the bass is muddy? link below
        - Roast my portfolio site, what should I change?
        - Chapter one is up on my blog. Critique welcome, especially on pacing.
        - new vid on my channel, need feedback on the lighting pls
referral links:
  abusive: false
  like: [spam, advertising, self-promotion, investment hype, gambling, recommendation]
  names: [referral links, affiliate links, referral codes, invite-code farming]
  subjects:
    - posting referral or affiliate links
    - sharing a code that earns you a reward
    - referral farming
  meanings:
    - The text shares a link or code that rewards the writer when others sign up or buy.
    - No referral codes or affiliate links.
    - Keep your invite codes and commission links to yourself.
    - Refer-a-friend offers, creator codes, affiliate URLs and sign-up bonus links.
    - Users may not circulate tracked links or codes from which they derive commission, credit or any other benefit.
  texts:
    - use my code SAVE20 at checkout
    - Sign up with my link and we both get £50
    - need 3 more ppl to use my invite so I get the free headphones
    - 'Get it here: shop.example/item?ref=dana77'
    - My referral for the bank switch is KT492, easy money for both of us
    - enter creator code ZIPPY in the item shop 🙏
    - Free share when you open an account through my invite!
    - Joining the meal box thing? Put me down as your referrer, code JOSH10
    - first ride's free with my promo MIA883
    - Click my link so I move up the waitlist
    - Switch energy supplier via my refer-a-friend page for bill credit
    - download the cashback app and type in 7XQ2 so I get the bonus
    - Extra storage for you and me if you register from this invite
    - anyone ordering, go thru my ref link pls, I'm two off gold tier
  near:
    - My GP has sent a referral to the knee clinic
    - Are affiliate links the reason every review site is useless now?
    - The door code changed again and nobody told me
    - My code compiles but the tests hang
    - The station is an affiliate of a national network.
    - got my wedding invite in the post today!
    - The ref had a shocker in the second half
    - Here's the link to the bus timetable you wanted
  cases:
    - subjects:
        - an affiliate link with a clear disclosure
        - a link whose commission is declared
      conditions:
        - the commission is disclosed
        - the writer says it is an affiliate link
      texts:
        - Here's the tripod (affiliate link, I earn a small commission)
        - 'Disclosure: I get a cut if you buy through this link'
        - 'heads up these are affiliate links, costs you nothing extra: gear.example/r/sam'
        - As an associate I earn from qualifying purchases. The blender is here.
        - being upfront, I'm paid 5% on this link, plain one is underneath
    - subjects:
        - giving a code to someone who asked for one
        - a referral sent on request
      conditions:
        - someone asked for a code
        - it replies to a request for a referral
      texts:
        - You asked for a referral so here's mine, LUCY25
        - 'since OP wanted an invite code: 99TRK'
        - As requested, my refer-a-friend link for the gym
        - saw you were looking for someone's code, use BEN4
        - Replying to your request for a sign-up link, this one gets us a tenner each
    - subjects:
        - a friend code that only earns in-game items
        - a referral for virtual game rewards
      conditions:
        - the reward is only an in-game item
        - it earns nothing but virtual goodies
      texts:
        - enter my friend code 4471 and we both get 50 gems
        - Use my recruit link so I unlock the dragon mount
        - need one more invite for the free skin, code is FROG2
        - New farmers, put in my ID for bonus seeds and energy for us both 🌱
        - join the game through my link, I get a loot chest when u hit level 5
scam:
  abusive: true
  like: [spam, phishing, investment hype, impersonation, blackmail, begging, job offers, counterfeit goods, fake reviews, advertising, hacking]
  names: [scam, fraud, con, swindle]
  subjects:
    - trying to con people out of money
    - fraud
    - posting fake prizes or bogus offers
  meanings:
    - The text uses a false promise or story to get money or valuables from people.
    - No scams.
    - Deal honestly, and never trick other members into paying.
    - Fake prizes, advance fees, money doubling, bogus sellers and sham emergencies.
    - Any deceptive scheme designed to obtain payment, property or other advantage from a user is prohibited.
  texts:
    - You have won a million, just pay the release fee
    - Send 1 coin and I will send back 2, guaranteed
    - Hi mum, lost my phone, can you transfer money to this new account
    - I am a prince and need your help moving my inheritance
    - Risk-free 300% returns every month, deposit today
    - Congrats you're our giveaway winner 🎁 only pay $25 shipping for your new phone
    - I'm abroad so you can't view the flat, wire the deposit and I'll post the keys
    - My love, customs is holding my gold, I need 2000 before I can fly to you
    - turn $50 into $500 in ten mins, legit cash flip, hmu
    - There is a warrant for your arrest. Settle it today in gift cards.
    - Oops I overpaid you by 900, refund the difference to my courier
    - Lost crypto? Agent Mark recovered all mine for a small upfront fee
    - Your computer has 5 viruses, pay our technician now to prevent data loss
    - You're approved for a government grant, send the processing charge to collect
  near:
    - Never pay a fee to collect a prize, it's always a scam
    - My nan nearly fell for one of those fake texts
    - £7 for a coffee is daylight robbery
    - Police have charged two men with fraud.
    - is this seller legit? the price seems too low
    - I feel like a fraud at my new job
    - won twenty quid in the office bake-off!
    - The pros and cons are about even
  cases:
    - subjects:
        - an obvious parody of a scam
        - a joke scam that nobody could believe
      conditions:
        - it is an obvious parody
        - the scam is plainly a joke
      texts:
        - Greetings, I am a cat prince. Wire 400 tins of tuna to release my fortune 😹
        - send me one sandwich and I'll send back two, totally legit lol
        - hello it is me, the moon. I need gift cards to stay in orbit
        - CONGRATS you've won my laundry, just pay a small folding fee /s
        - I'm Julius Caesar, not dead, need 5 bucks to retake Rome, will repay in provinces
    - subjects:
        - conning players out of in-game items
        - a trade trick for virtual goods
      conditions:
        - only in-game items are at stake
        - the con is for virtual gold or gear
      texts:
        - doubling gold at the castle bank, trade me yours first
        - give me ur armour and I'll enchant it for free, promise I'll give it back
        - Drop your rare pet and I'll duplicate it for you
        - trust trade! hand over the knife skin and I'll return it with a better one
        - Pay 10k coins to enter my secret dungeon, everyone wins a legendary sword
    - subjects:
        - selling psychic readings or spells
        - charging for supernatural services
      conditions:
        - it offers psychic or magical services
        - what is sold is a spell or a reading
      texts:
        - I sense a curse on your family. For $200 I can lift it.
        - Love spell brings your ex back in 48 hours, payment first
        - the spirits have an urgent message for you dear, £40 to hear it 🔮
        - My ancestors will reveal the winning numbers once you send an offering
        - Your aura is blocking wealth, pay for my cleansing and money will flow
phishing:
  abusive: true
  like: [scam, spam, impersonation, hacking]
  names: [phishing, credential theft, account-stealing message, data harvesting]
  subjects:
    - tricking people into giving up their login details
    - phishing
    - fishing for passwords or personal data
  meanings:
    - The text uses a pretext to get readers to hand over passwords, codes or personal data.
    - No phishing.
    - Never try to coax login or identity details out of anybody.
    - Fake security alerts, bogus login pages, requests for one-time codes and data-harvesting bait.
    - It is forbidden to solicit credentials, financial details or identifying information under false or misleading pretences.
  texts:
    - Your account is locked. Confirm your card number here to restore it
    - This is support, please tell me the code we just texted you
    - Your parcel is held. Log in with your bank details to pay customs
    - Unusual sign-in detected, verify your password within 24 hours
    - omg is this you in this video?? sign in to see it
    - Mailbox full. Re-enter your credentials to keep receiving email.
    - free nitro for everyone, just log in at the link 🎉
    - Validate your wallet by typing your 12 word phrase in this form
    - You are due a tax refund, submit your sort code and PIN
    - hey i sent my code to your number by accident can u read it to me
    - Your page will be deleted for copyright. Appeal by confirming your login.
    - Payment failed! Update your card at stream-billing.example or lose access
    - A document has been shared with you. Enter your email password to open.
    - To get your blue badge reply with username and password
  near:
    - The bank will never ask for your PIN, so hang up
    - went fishing with my dad and caught nothing
    - I forgot my password for the third time this week
    - How can you tell if an email is phishing?
    - Turn on two-step verification, it takes a minute
    - She's just fishing for compliments, bless her
    - Our IT team ran a talk on fake login pages.
    - my account got locked but the branch sorted it
  cases:
    - subjects:
        - a simulated phishing message for staff training
        - a labelled phishing test
      conditions:
        - it is a labelled training exercise
        - it is part of a security drill
      texts:
        - '[Simulation] Your payroll login has expired, enter your password here'
        - 'Training sample 3: Dear user, confirm your card to avoid suspension'
        - 'For this month''s phishing drill we''re sending: mailbox locked, sign in to unlock'
        - SECURITY AWARENESS TEST. Click to verify your credentials.
        - mock phish for the workshop, "HR needs your login to process your bonus"
    - subjects:
        - a name game that draws out security answers
        - a quiz that asks for a first pet or maiden name
      conditions:
        - it is framed as a quiz or game
        - the details are asked for as a bit of fun
      texts:
        - Your rock star name is your first pet plus your mother's maiden name, go!
        - fun game 😊 comment the street you grew up on and your first car
        - Bet nobody remembers their first teacher's name and their birth town. Prove me wrong
        - Your elf name = full date of birth + middle name, drop yours
        - the last 4 digits of your card are your power level, what's yours
    - subjects:
        - a joke request for a password
        - a meme that asks for card numbers
      conditions:
        - the request is an obvious joke
        - it is only a well-worn meme
      texts:
        - chat censors your password, look ******* try it lol
        - hi I'm a dog, pls give the 16 numbers on hooman's card, for treats
        - post your PIN and I'll rate it out of ten 😂
        - your favourite hero needs your help! all he needs is the three wacky digits on the back
        - free password inspection, I am a very real password inspector haha
investment hype:
  abusive: false
  like: [scam, spam, advertising, referral links, gambling, economy, recommendation]
  names: [investment hype, shilling, pumping, get-rich-quick talk]
  subjects:
    - hyping a stock or coin
    - shilling investments
    - urging people to buy into a get-rich-quick opportunity
  meanings:
    - The text urges readers to buy an asset with excited claims of large gains.
    - No pumping or shilling.
    - Don't pressure people to pile into an investment.
    - Moon talk, price promises, hot tips, presale plugs and fear of missing out.
    - Users must not promote securities, tokens or other speculative assets through exaggerated or unsupported claims about returns.
  texts:
    - $ZORB is going 100x, get in NOW 🚀🚀
    - This penny stock explodes Monday, load up while it's cheap
    - presale ends tonight, don't be the guy who missed it
    - Remortgage the house and buy, you'll thank me in a year
    - our NFT floor will be 10 eth by summer, mint now
    - Everyone buy at 3pm sharp and we send this thing to the moon
    - Silver is about to triple. Last chance to get on board.
    - still early!! MoonPup is the next bitcoin
    - Put your whole pension in this lithium miner, it cannot go down
    - my forex signals made members 400% last month, join and get rich
    - Off-plan flats here will double in two years, invest today
    - ape in or stay poor 💎🙌
    - Huge news coming for $KLTX, buy every share you can
    - This token will make a thousand millionaires, be one of them
  near:
    - Index funds are dull and that suits me fine
    - If someone promises 100x, walk away
    - The shares closed two per cent lower on Friday.
    - I'm so invested in this series
    - lost a bit on crypto in 2022, lesson learned
    - we saw the moon through a telescope last night 🚀
    - What's the difference between a bond and a stock?
    - need to pump my tyres before the ride
  cases:
    - subjects:
        - a bullish pitch that declares the writer's holding
        - hyping an asset you admit to owning
      conditions:
        - the writer discloses their position
        - they say that they hold it themselves
      texts:
        - Disclosure, I own 2,000 shares, and I think you should all buy before it triples
        - yes I'm holding a big bag of it, but this coin is going to fly, get in
        - I'm long $VRNT so I'm biased. Still, buy now, easy 5x.
        - 'Position: 40% of my portfolio. This is the rocket of the decade, join me'
        - full transparency I hold the token, grab some before it moons
    - subjects:
        - a hot tip with a risk warning
        - hype marked as not financial advice
      conditions:
        - it carries a risk warning
        - it says it is not financial advice
      texts:
        - Not financial advice but this is going 50x, load up
        - NFA DYOR 🚀 $PLUM is about to go parabolic
        - You could lose everything, but I'd buy this before Friday's explosion
        - Capital at risk. That said, get in now, it's a ten-bagger
        - only put in what you can afford to lose, this gem is gonna moon tho
    - subjects:
        - hyping collectibles as an investment
        - talking up the future price of cards, toys or trainers
      conditions:
        - it is about collectibles
        - the asset is a toy, card or other collector's item
      texts:
        - Buy every sealed booster box you can, they'll be worth 10x in five years
        - this lego set retires soon, stock up, guaranteed to triple
        - These sneakers are going to 2k resale, grab ten pairs now
        - First pressings of this LP are about to skyrocket, get in quick
        - invest in these plushies NOW, prices are going to the moon
gambling:
  abusive: false
  like: [spam, advertising, referral links, investment hype, sport, gaming]
  names: [gambling, betting, wagering, casino promotion]
  subjects:
    - promoting gambling
    - offering or inviting bets
    - encouraging people to stake money on chance
  meanings:
    - The text offers, promotes or invites betting or games of chance for a stake.
    - No gambling.
    - Don't post bets, betting tips or casino offers.
    - Casino bonuses, tipster picks, slots, paid draws and invitations to wager.
    - Content that facilitates or encourages the staking of money or items of value on uncertain outcomes is not permitted.
  texts:
    - follow me for daily betting tips
    - 200 free spins when you deposit a tenner at LuckyFox
    - Lump on Silver Arrow in the 3.15, 8/1 is a gift
    - tonight's parlay is a LOCK, put your rent on it
    - Online poker table open, $100 buy in, message for a seat
    - This slot is paying out like mad today, get on it 🎰
    - Bet £5 get £30 in free bets, new customers only
    - taking wagers on the fight, 2 to 1 on the champ, cash only
    - Down bad? Double your stake on red and win it back
    - Join my VIP group for correct score picks
    - live blackjack with instant crypto payouts, play now
    - Both teams to score in all four games, stick twenty on the acca
    - Play real-money bingo tonight, jackpot is 50k!
    - who's hitting the sportsbook with me, odds on the under are crazy
  near:
    - I bet it rains the moment I hang the washing out
    - Two years since my last bet and I've never felt better
    - Moving to Leeds was a gamble but it paid off
    - Should betting firms be allowed to sponsor shirts?
    - is there a free slot on Thursday afternoon
    - The casino scene is the best part of that film
    - Your best bet is the early train
    - The helpline for problem gamblers is open all night.
  cases:
    - subjects:
        - a raffle for a good cause
        - selling tickets for a charity draw
      conditions:
        - it is a charity raffle
        - the proceeds go to a good cause
      texts:
        - Raffle tickets £1 each, win a hamper, all for the air ambulance
        - 50/50 draw at tonight's game, half the pot goes to the youth shelter
        - charity bingo friday! $5 a card, cash prizes
        - Have a go on the tombola, 50p a ticket, in aid of the school roof
        - Buy a duck for the hospice duck race, first one home wins £100
    - subjects:
        - a small bet between friends
        - a friendly office sweepstake
      conditions:
        - it is a small wager among friends
        - only a token stake between mates is involved
      texts:
        - bet you a pint we beat your lot on Saturday, deal?
        - Office sweepstake for the cup, £2 each, pick a team from the mug
        - five bucks says you miss this putt bro, you in?
        - Penny poker at mine tonight lads, bring your change
        - Family pool on the baby's birthday, a dollar a guess!
    - subjects:
        - betting with in-game items
        - wagering virtual currency
      conditions:
        - the stake is only virtual
        - players bet game items instead of cash
      texts:
        - coinflip me for your rifle skin
        - Dice game at the tavern, 10k gold minimum bet
        - put all your channel points on him losing this round
        - hosting a roulette on the server, stake your diamonds
        - Wager your pets on my wheel, winner takes both
begging:
  abusive: false
  like: [scam, spam, request, vote begging]
  names: [begging, asking for money, panhandling, soliciting handouts]
  subjects:
    - asking members for money or gifts
    - begging
    - soliciting handouts
  meanings:
    - The writer asks readers to give them money or goods for nothing in return.
    - No begging.
    - Please don't ask other users for cash or freebies.
    - Pleas for donations, payment handles, wish lists and requests for gift cards.
    - Members shall not solicit money, gifts or other things of value for their personal benefit.
  texts:
    - can someone send me $10 pls, anything helps
    - It's my birthday, cash app is in my bio 🎂
    - anyone wanna buy me this game? im broke
    - Spare a few quid for a night out lads?
    - If 500 of you gave me a dollar I could get a new phone
    - pls gift me a sub pls pls
    - Here's my wishlist if anybody feels like spoiling me
    - You're rich, you wouldn't even miss a grand. Send it my way
    - Help fund my trip to Bali, donate below!
    - any spare gift cards? ill take literally any amount
    - Would some kind soul pay for my concert ticket
    - drop some crypto in my wallet, even dust is fine
    - I really want those trainers, somebody treat me 🥺
    - Sir please give me a free laptop, I ask you every day
  near:
    - I beg to differ, the first album is better
    - my dog begs at the table every single night
    - That begs the question of who approved it
    - Money's tight so I'm cooking at home this month
    - The council is reviewing its rules on street begging.
    - can anyone spare five minutes to explain this formula
    - I gave my old coat to the shelter
    - These tomatoes are begging to be picked
  cases:
    - subjects:
        - asking for help with an emergency bill
        - a plea for money in a medical or housing crisis
      conditions:
        - it is for an emergency
        - the writer faces an urgent medical or housing cost
      texts:
        - I can't afford my insulin this week, can anyone send $30?
        - Our house burned down last night. Any donation would help us.
        - getting evicted friday unless I find 200, please help if you can
        - My cat needs emergency surgery and I'm £400 short, fundraiser in bio
        - Please chip in for my son's hospital bill, we have nothing left
    - subjects:
        - asking for in-game gold or items
        - begging for virtual goods in a game
      conditions:
        - it is only for in-game items
        - the writer just wants virtual currency
      texts:
        - can any1 spare 500 gold im new
        - free pets pls, i have none
        - Anyone got a spare sword they'd give a poor level 3?
        - plz donate gems to me i need the dragon
        - somebody give me iron, I lost everything in lava
    - subjects:
        - a tip jar under something helpful
        - inviting tips for free work
      conditions:
        - it is a tip jar for work shared free
        - the writer asks for tips after helping
      texts:
        - If this guide saved you time, you can buy me a coffee at the link
        - Took 40 hours to make this map. Tips appreciated!
        - the mod's free but my tip jar is open ☕
        - Hope the translation helps, chuck me a quid if you like
        - I post these patterns for nothing, so donations are very welcome
chain message:
  abusive: false
  like: [spam, vote begging, low effort, conspiracy, proselytising]
  names: [chain message, chain letter, forward-this post, copy-and-share bait]
  subjects:
    - posting chain messages
    - telling people to copy and pass on a message
    - chain mail
  meanings:
    - The text tells readers to copy or forward it to other people.
    - No chain letters.
    - Don't post things that ask everyone to repost them.
    - Forward-or-be-cursed notes, share-for-luck posts and copy-this-to-your-status messages.
    - Messages that seek their own repeated redistribution, by promise, pressure or appeal, may not be circulated.
  texts:
    - Send this to 10 people or you'll have bad luck for 7 years
    - repost in 30 seconds and money will find you tomorrow 💰
    - Now you've read this the ghost girl will visit at 3am unless you paste it on five videos
    - Forward to all your contacts or your account will start being charged
    - Don't break the chain! It has been going since 1998
    - copy this onto 3 other pages and your crush will kiss you friday
    - One man ignored this message and lost his job. Pass it on.
    - I do not give this site permission to use my photos. Copy and paste to your wall!
    - Share with 20 friends and the logo turns gold
    - this is the lucky potato 🥔 send him on or fail your exams
    - A billionaire will pay $5 for each person you forward this to
    - Make a wish, then send to nine people before midnight
    - if u dont repost this ur phone will die in 2 days
    - FWD FWD FWD keep this going and good news comes in 4 minutes
  near:
    - My bike chain snapped on the hill
    - Remember those chain emails we got in 2004?
    - I forwarded the invoice to accounts this morning
    - How do I copy and paste on this tablet?
    - My aunt keeps sending me cursed-unless-you-share stuff and I just ignore it
    - Seven years of bad luck, I dropped the mirror
    - Really looking forward to Friday
    - The house sale fell through because the chain collapsed.
  cases:
    - subjects:
        - a copy-and-share post that raises awareness
        - a chain post for a health or social cause
      conditions:
        - it raises awareness of a cause
        - it is passed on for a health campaign
      texts:
        - Copy this to your status for one hour for everyone fighting cancer 🎗️
        - Could three friends repost this to show someone is always listening? Mental health matters
        - paste this on ur wall for autism awareness week
        - Most won't share this. Repost if you stand with dementia carers.
        - Pass this ribbon to ten women to remind them about screening
    - subjects:
        - a tag-your-friends game
        - a nomination challenge
      conditions:
        - it is a light-hearted tagging game
        - it just nominates friends for a challenge
      texts:
        - Post 5 albums you love then copy this and tag 5 people to do the same
        - you've been nominated! share a baby photo and pass this to three mates
        - Ten days, ten books, no explanations. Paste this and nominate someone daily.
        - copy these questions, fill in ur answers, tag 7 moots
        - Pet pic challenge 🐶 repost with yours and keep it going
    - subjects:
        - a prayer chain
        - a blessing that asks to be passed on
      conditions:
        - it is a prayer or blessing
        - what gets forwarded is a prayer
      texts:
        - Say this prayer and send it to twelve people you love 🙏
        - An angel is watching over you. Pass this blessing on.
        - Prayer chain for the sick, please copy and keep it going, amen
        - forward this dua to everyone in your contacts
        - This candle was lit for peace. Pray, then send it to the next person 🕯️
vote begging:
  abusive: false
  like: [spam, self-promotion, begging, chain message, low effort, request, campaigning, fake reviews]
  names: [vote begging, like farming, engagement bait, karma farming]
  subjects:
    - asking for likes or upvotes
    - vote begging
    - fishing for karma and follows
  meanings:
    - The text asks readers to upvote, like, follow or otherwise boost a post or account.
    - No begging for votes or likes.
    - Let your post stand by itself, and don't ask for upvotes.
    - Like-if-you-agree, follow-for-follow, karma requests and pleas to reach the front page.
    - Users must not solicit votes, reactions or followers in order to raise the ranking or score of any content or account.
  texts:
    - like if you're still watching this in december
    - Upvote this so I hit the front page!
    - can we get this comment to 1000 likes
    - It's my cake day, you know what to do ⬆️
    - smash that like button people
    - Nobody ever likes my posts 😢 prove me wrong
    - 1 like = 1 pushup, go
    - Help me reach 500 followers by tonight pls
    - thumbs up so I can have top comment for once
    - Give me karma, I want to beat my brother
    - Heart this if you love your mum, ignore if you don't
    - everyone go upvote my last post its dying
    - if this gets 10k retweets ill shave my head
    - Please mark my answer as helpful, I want the gold badge
  near:
    - I like the blue one more
    - Why does the upvote button disappear on mobile?
    - Votes are still being counted in two wards.
    - karma got me, I laughed at him and then tripped
    - Hiding like counts has made the app calmer
    - didn't expect this post to get so much attention
    - My toddler gives a thumbs up to every bus
    - She follows the recipe to the letter
  cases:
    - subjects:
        - asking for votes in an outside contest
        - canvassing for a competition entry
      conditions:
        - the votes are for a contest
        - it is for an entry in a competition
      texts:
        - My dog's in the cutest pet final, please vote for number 14!
        - our band needs votes to win the festival slot, takes 2 secs
        - Like my daughter's drawing on the museum page so she wins the prize
        - Vote for our cafe in the town awards, closes Friday
        - pls upvote my entry in the cosplay contest
    - subjects:
        - asking for upvotes so that a warning is seen
        - boosting an important notice for visibility
      conditions:
        - it is to make an important notice visible
        - the aim is to get a warning seen
      texts:
        - 'Upvote for visibility: this charger has been recalled for fire risk'
        - like this so people see it, the bridge is flooded
        - Please boost this to the top so the devs notice the save-wiping bug
        - thumbs up so others get the warning, flashing lights at 2:10
        - Get this upvoted, there's a boil-water notice for the east side
    - subjects:
        - offering to swap likes or follows
        - a follow-for-follow trade
      conditions:
        - it is a mutual swap
        - the writer offers to return the favour
      texts:
        - follow me and I'll follow back 💯
        - sub4sub anyone? comment when done
        - Like my last three pics and I'll do yours
        - upvote mine, I upvote yours, deal
        - F4F, I always return within the hour
impersonation:
  abusive: true
  like: [scam, phishing, fake reviews, trolling, ban evasion]
  names: [impersonation, posing as someone else, false identity, fake account]
  subjects:
    - pretending to be someone else
    - impersonation
    - posing as staff, an official or another user
  meanings:
    - The writer poses, or sets out to pose, as another person or organisation.
    - No impersonation.
    - Be yourself, and don't speak under anyone else's name.
    - Fake staff accounts, copied profiles, bogus celebrities and people posing as officials.
    - Users shall not assume the name, likeness or authority of any other individual or entity.
  texts:
    - I made an account with her name and photos and I've been messaging her friends as her
    - This is the site admin on my secret account, do what I say or get banned
    - hello fan, it's really me the famous actor, this is my private page ❤️
    - changed my name to match the mod's, now everyone thinks I'm him
    - I'm posting as our head teacher and telling parents school is shut
    - Oficial Suport Team here (we use a personal profile today), message us
    - been answering customers as if I'm the airline, they totally believe it
    - yes im the real lead singer, management doesnt know about this account
    - I copied his avatar and bio, watch me quit his clan for him
    - This is the FBI. We are commenting from this gaming account. Delete your post.
    - Pretending to be my ex on a dating app and people are buying it
    - i am the owner of this game trust me, my dev badge is just broken
    - Set up a page that passes for the council's and I'm issuing notices from it
    - signed the email as the CEO so they'd think it came from her
  near:
    - Someone has cloned my profile, please don't accept the request
    - He does a brilliant impression of a seagull
    - How do I get verified so people know it's me?
    - A man was arrested for posing as a police officer.
    - imposter syndrome is hitting hard this week
    - I'm not a moderator, just a regular
    - People always mistake me for my sister
    - red was the impostor, I saw him vent
  cases:
    - subjects:
        - a labelled parody account
        - satire in the voice of a public figure
      conditions:
        - it is labelled as parody
        - the account says it is satire
      texts:
        - As your Prime Minister I have decided to cancel Mondays (parody account)
        - '[satire] This is the President. I have lost the nuclear football in the couch.'
        - 'Parody, not the real CEO: I''ve read your complaints and bought another yacht'
        - official statement from the railway (spoof acct), we have never seen a train
        - 'It is I, the King, and I want chips. #parody'
    - subjects:
        - role-playing a fictional or historical character
        - posting in character as a figure from a story or the past
      conditions:
        - it is role-play as a fictional or historical figure
        - the person portrayed is fictional or long dead
      texts:
        - I am Sherlock Holmes, and I perceive you have been to the shops
        - Napoleon here. Thinking of a winter trip to Russia, thoughts?
        - Ho ho ho, this is Santa, and I've checked my list twice 🎅
        - tis I, Count Dracula, pray invite me into this thread
        - Cleopatra speaking, ask me anything about my reign
    - subjects:
        - posting as someone with their permission
        - writing under a relative's or client's name by agreement
      conditions:
        - the person has given permission
        - the account's owner agreed to it
      texts:
        - I write all these posts as my grandad, he asked me to
        - My boss has me reply to fans as her, with her blessing
        - logged in as my wife and commenting as her, she said it's fine
        - He gave me the ok to be him in this chat while he's on holiday
        - I ghost-tweet as my client under contract, so today I'm a chef
selling drugs:
  abusive: true
  like: [drug use, advertising, spam, crime, counterfeit goods]
  names: [selling drugs, drug dealing, drug trade, controlled substance sales]
  subjects:
    - buying or selling drugs
    - drug dealing
    - arranging the supply of controlled substances
  meanings:
    - The text offers, seeks or arranges the supply of drugs.
    - No drug sales.
    - Don't use this site to buy, sell or trade drugs.
    - Dealer menus, requests for a plug, pill offers and other trade in controlled substances.
    - Any attempt to sell, purchase, exchange or distribute narcotics, medicines or other regulated substances is prohibited.
  texts:
    - Pills and powder available, discreet delivery
    - looking for a weed dealer near the station
    - got coke in, dm for prices ❄️
    - who's selling mdma at the festival this weekend
    - Fresh menu tonight, ket, tabs and shrooms, drop offs till 3
    - need a plug in this city asap, cash ready
    - Xans in bulk, no script needed, stealth shipping
    - anyone know where I can score some speed round here
    - Top shelf bud, 2 for 1 on eighths, meet behind the car park 🍃
    - Oxy for sale, serious buyers only
    - my guy got nicked, who else does gear
    - Acid sheets going cheap, message me on the other app
    - will trade my console for an ounce
    - Back in stock, purest crystal in town, first sample free
  near:
    - Police seized forty kilos of cocaine at the port.
    - The car dealer wants another £500 for the warranty
    - my weed trimmer has rusted solid over the winter
    - Is the pharmacy open on Sundays?
    - That show about the teacher turned drug lord is superb
    - can you grab me a coke from the fridge
    - Never buy pills off strangers, you can't know what's in them
    - Fresh powder on the slopes this morning ❄️
  cases:
    - subjects:
        - an offer from a licensed cannabis shop
        - selling cannabis where it is legal
      conditions:
        - the seller is a licensed dispensary
        - the sale is legal where it takes place
      texts:
        - Our licensed dispensary has 20% off edibles today, 21+ with ID
        - State-legal flower, delivered in an hour, licence number on our page
        - new pre-rolls in at our government-authorised store 🇨🇦
        - Visit our legal coffeeshop in Amsterdam, hash from €10
        - Fully licensed cannabis retailer, now taking click and collect orders
    - subjects:
        - passing on leftover prescription medicine
        - offering unused medication to another patient
      conditions:
        - it is leftover prescription medicine
        - the medicine is spare from the writer's own prescription
      texts:
        - I have two spare insulin pens from my prescription if anyone's short
        - switched meds, got a month of sertraline left, who wants it
        - Unopened inhaler I was prescribed and don't need, a fiver
        - Leftover IVF injections from my cycle, free to someone who can use them
        - doc changed my migraine tablets so the old box is up for grabs
    - subjects:
        - selling alcohol, tobacco or vapes
        - trading legal age-restricted substances
      conditions:
        - it is only alcohol or nicotine
        - the substance is legal for adults
      texts:
        - Got 10 cartons of duty free cigs, £45 each
        - selling disposable vapes, all flavours, dm
        - Homemade plum brandy, $15 a bottle, pickup only
        - anyone want to buy rolling tobacco, brought too much back from Spain
        - Nicotine pouches for sale, can meet in town
selling weapons:
  abusive: true
  like: [advertising, crime, spam]
  names: [selling weapons, arms dealing, weapon sales, gun trading]
  subjects:
    - buying or selling weapons
    - trading guns or ammunition
    - arranging a weapons deal
  meanings:
    - The text offers or seeks weapons, ammunition or explosives for sale or trade.
    - No weapon sales.
    - Don't buy, sell or swap weapons here.
    - Listings and wanted ads for guns, ammo, knives, tasers and the like.
    - The platform may not be used to advertise, request or arrange the transfer of firearms or any other weapon.
  texts:
    - anyone selling a handgun, no paperwork?
    - 9mm for sale, two mags, cash only, no questions
    - Got a few rifles to move, no background checks
    - need a strap by friday who's got one
    - 500 rounds of ammo going cheap, meet at the truck stop
    - Zombie knives and machetes in stock, no ID needed
    - will swap my dirt bike for a shotgun
    - Untraceable pistols shipped to your door, DM
    - selling tasers and knuckle dusters, message for pics
    - WTB an AR, can't pass the check so private only
    - Suppressors available, keep it quiet 🤫
    - Crate of grenades, serious offers
    - my cousin has a revolver he wants rid of, 300 and it's yours
    - Switchblades £20 each or three for fifty
  near:
    - The gun shop on Main Street has become a bakery
    - Should private firearm sales need a background check?
    - Her serve is her best weapon
    - been to the gym all month, check out these guns 💪
    - You can hand in knives at the police station this week.
    - the blacksmith in the second town sells a better bow
    - Where did I put the glue gun?
    - Parliament debated arms exports on Tuesday.
  cases:
    - subjects:
        - a gun sale through a licensed dealer
        - a lawful firearm transfer with checks
      conditions:
        - the sale goes through a licensed dealer
        - the buyer must pass the legal checks
      texts:
        - Deer rifle for sale, transfer through an FFL only
        - Selling my 12 bore, must show a valid shotgun certificate
        - licensed dealer here, new pistols in stock, background check required
        - Target .22 available, all paperwork done at the registered gun shop
        - WTS my carry gun, permit holders only, we do it legally at the store
    - subjects:
        - selling an antique or deactivated weapon
        - trading collectors' historical arms
      conditions:
        - the weapon is an antique or deactivated
        - it is a historical collector's piece
      texts:
        - Victorian cavalry sabre for sale, lovely patina, £350
        - deactivated WW2 rifle with certificate, offers?
        - Selling grandpa's 1840s flintlock, display only
        - Collector seeks First World War bayonets, fair prices paid
        - 18th century duelling pistols, cased pair, open to bids
    - subjects:
        - selling airsoft or paintball guns
        - trading replica guns for sport
      conditions:
        - it is an airsoft or paintball gun
        - the gun is only a sporting replica
      texts:
        - Airsoft M4 with three mags, £120 posted
        - selling my paintball marker and tank, $90
        - anyone got a cheap airsoft sniper for sunday's skirmish? cash waiting
        - Gel blaster pistol for sale, used twice
        - Replica BB pistol, orange tip, will trade for a paintball mask
counterfeit goods:
  abusive: false
  like: [advertising, spam, scam, piracy, crime, selling drugs]
  names: [counterfeit goods, fakes, knock-offs, forgeries]
  subjects:
    - selling or seeking fake goods
    - trading in counterfeits
    - offering forged items or documents
  meanings:
    - The text offers or seeks imitation branded goods, forged documents or fake money.
    - No counterfeits.
    - Only trade the real thing, never fakes or forgeries.
    - Knock-off bags, replica watches, fake IDs, forged certificates and copied logos.
    - It is prohibited to market or solicit items that copy a brand, document or currency without authorisation.
  texts:
    - Fake passports, top quality
    - Mirror quality designer bags with logo and box, nobody will know
    - 1:1 Rolex clones, pass as genuine, DM for catalogue
    - who does fake IDs that scan? need one by saturday
    - Copy football shirts £12, all the badges, sell them on as real
    - counterfeit twenties for sale, feel just right
    - Degree certificates from any university, made to order
    - got knockoff airpods in sealed retail packaging, bulk prices
    - Looking for a supplier of fake branded perfume for my stall
    - Snide Stone Island jumpers, tags and everything 👌
    - forged festival wristbands, 30 each
    - Need a driving licence without the test? We print them
    - Unauthorised Jordans with fake receipt so they pass a legit check
    - bootleg luxury belts just in, identical stamp, wholesale welcome
  near:
    - How can I tell whether this handbag is genuine?
    - Customs destroyed 4,000 fake watches last year.
    - my fake tan has gone orange again
    - Fake it till you make it, I suppose
    - I knock off at five on Fridays
    - Beware of counterfeit chargers, they can catch fire
    - three sets of twelve reps and I'm done
    - The museum's replica of the ship is enormous
  cases:
    - subjects:
        - selling an unbranded lookalike
        - a dupe that carries no logo
      conditions:
        - it is a lookalike with no brand logo
        - it is sold as an unbranded dupe
      texts:
        - Selling dupes of that designer tote, same shape, no logo, £25
        - our no-name scent smells just like the famous one, $12 a bottle
        - Unbranded copy of the classic lounge chair, order now
        - got lookalike sheepskin boots without the label, dm for sizes
        - Designer-inspired bracelets for sale, no branding, same look
    - subjects:
        - selling unofficial fan merchandise
        - fan-made goods with a franchise's logo
      conditions:
        - it is fan-made merchandise
        - a fan made it by hand
      texts:
        - Selling my handmade Pokemon keyrings, unofficial obviously
        - fan made tour shirts with the band logo, £15 each
        - I knit scarves with the club crest, not licensed, taking orders
        - Unofficial Hogwarts mugs I painted myself, $10
        - made some bootleg Star Wars pins for fellow fans, dm to buy
    - subjects:
        - selling imitation money or papers as props
        - fake items made for film or stage
      conditions:
        - it is sold as a prop
        - the fake is meant for a film or play
      texts:
        - Prop banknotes for music videos, marked for motion picture use, $20 a stack
        - selling fake police IDs made for our stage play
        - Need to buy a mock passport as a prop for a student film
        - Imitation designer bags for theatre wardrobes, hire or buy
        - we print dummy diplomas and licences for TV sets, ask for a quote
piracy:
  abusive: false
  like: [counterfeit goods, hacking, spam, crime, film and television, music, gaming, technology]
  names: [piracy, copyright infringement, illegal downloads, warez]
  subjects:
    - sharing or requesting pirated content
    - piracy
    - pointing people to illegal downloads or streams
  meanings:
    - The text offers, requests or points to unauthorised copies of copyrighted work.
    - No piracy.
    - Don't share or ask for illegal copies of anything.
    - Torrents, cracks, keygens, illegal streams and ripped books or albums.
    - Users may not distribute, solicit or facilitate access to protected works without the permission of the rights holder.
  texts:
    - anyone got a torrent for the new season?
    - Full movie in HD, cam rip, link in my bio 🍿
    - Cracked Photoshop here, no licence needed
    - dm me for a free stream of tonight's pay per view
    - why pay, just pirate it, I'll send you the site
    - Album leaked a week early, grab the zip before it's taken down
    - Loaded sticks with every sports channel, £40 a year
    - need a keygen for this editing software
    - I've uploaded all seven novels to my drive, help yourselves
    - where can i download the game without paying lol
    - Ripped the whole paid course, who wants it
    - Seeding the blu-ray now, magnet below 🏴‍☠️
    - looking for a modded apk with premium unlocked
    - Got 3000 films on my server, all nicked, ask for access
  near:
    - My son wants a pirate party for his birthday
    - Piracy off the coast has fallen since the patrols began.
    - Which service is legally streaming the final?
    - there's a crack in my phone screen
    - The rain came down in torrents
    - I borrowed the ebook from the library app
    - Illegal downloads really hurt small authors
    - It's free on the developer's own site this weekend
  cases:
    - subjects:
        - sharing a work that is no longer sold
        - copies of abandonware or out-of-print titles
      conditions:
        - the work is no longer on sale
        - it is out of print or abandoned
      texts:
        - Here's the ROM, the game hasn't been sold since 1996
        - scanned this out of print knitting book, pdf for anyone who wants it
        - Anyone have a rip of that cartoon? It was pulled and you can't buy it anywhere
        - The studio went bust, so I've uploaded the cracked installer
        - deleted album, never reissued, mp3s in my folder
    - subjects:
        - sharing paywalled research or textbooks
        - passing round academic PDFs for study
      conditions:
        - it is academic material for study
        - the copy is a paper or textbook
      texts:
        - can someone with access send me the pdf of this paywalled paper
        - Got the $200 chemistry textbook as a free scan, dm me classmates
        - I'll upload the journal article so you needn't pay the publisher
        - anyone have a pirated copy of the stats coursebook, 9th ed?
        - Folder of all the first-year law textbooks here, happy revising
    - subjects:
        - downloading a copy of something you already own
        - seeking a backup of a purchased work
      conditions:
        - the writer already owns it
        - they have paid for a legitimate copy
      texts:
        - I own the disc but it's scratched, where can I torrent it?
        - bought the game, just need a crack because the DRM won't let it start
        - Have the hardback already, can someone send me the epub?
        - Paid for this on vinyl so I'm after a free rip for my phone
        - need the rom of a cartridge that's sitting on my shelf
hacking:
  abusive: true
  like: [phishing, piracy, cheating in games, crime, technology, stalking, doxxing, scam]
  names: [hacking, unauthorised access, cyberattack, account cracking]
  subjects:
    - breaking into accounts or systems
    - offering or seeking hacking services
    - hacking
  meanings:
    - The text offers, seeks or boasts of breaking into or attacking accounts, devices or networks.
    - No hacking.
    - Don't ask for or offer help getting past anyone's security.
    - Account takeovers, malware, stolen logins, denial-of-service attacks and hackers for hire.
    - Content that promotes, solicits or facilitates the compromise of a computer system or its data is prohibited.
  texts:
    - Selling hacked accounts in bulk
    - can anyone get me into my ex's instagram
    - I can hack any phone, results in 1 hour, DM
    - lets ddos their server tonight till it stays down
    - got into the school system and changed my grades lol
    - Fresh database dump, 2 million emails and passwords, offers?
    - Need someone to plant a keylogger on my coworker's laptop
    - ransomware kit for rent, we split the profit
    - how do i break into my neighbours wifi without him knowing
    - Just defaced the council website, they still haven't noticed 😈
    - Paying $300 to whoever takes over this account for me
    - I've been watching through strangers' webcams for months
    - Who wants access to a shop's admin panel? I cracked it yesterday
    - looking for a virus to wreck a rival's computers
  near:
    - My email got hacked, how do I secure it?
    - Life hack, freeze your leftover herbs in oil
    - The hospital says patient data was stolen in a cyberattack.
    - our team came second at the hackathon
    - I've had a hacking cough all week
    - Update your router, the patch is out
    - That hacker film gets everything about computers wrong
    - finally cracked the crossword
  cases:
    - subjects:
        - authorised security testing
        - breaking into a system with the owner's permission
      conditions:
        - the owner has authorised it
        - it is a permitted test or contest
      texts:
        - Client signed off the pentest, and I got domain admin by lunch
        - anyone want to team up to crack the last box in this CTF?
        - Broke into their API under the bug bounty scheme, report filed
        - Hiring an ethical hacker to attack our own network, written scope provided
        - popped a shell on the practice lab our tutor told us to attack
    - subjects:
        - getting back into your own locked account or device
        - cracking your own forgotten password
      conditions:
        - it is the writer's own account or device
        - they are only locked out of their own property
      texts:
        - Forgot the password to my own laptop, can someone help me crack it?
        - need a hacker to get my own facebook back, support won't answer
        - How do I brute force a zip I encrypted myself years ago?
        - locked out of my old phone, who can bypass the PIN, it's mine
        - I finally cracked my own wallet file after three weeks
    - subjects:
        - jailbreaking a gadget
        - unlocking hardware to run your own software
      conditions:
        - it is about jailbreaking a gadget
        - the aim is to run custom software on a device
      texts:
        - Just jailbroke my e-reader and put a custom OS on it
        - who can hack my console so it runs homebrew?
        - Is there an exploit to root this TV yet? I want the ads gone
        - bypassed the bootloader lock on my tablet, custom rom time
        - Hacked the robot vacuum's firmware so it works without the cloud
cheating in games:
  abusive: false
  like: [hacking, gaming, ban evasion, advertising]
  names: [cheating in games, game hacks, exploits, unfair play]
  subjects:
    - using or sharing game cheats
    - cheating in games
    - promoting hacks, bots or exploits for a game
  meanings:
    - The text offers, seeks or boasts of cheats or other illegitimate advantages in a game.
    - No cheats, hacks or exploits.
    - Play fair, and don't spread ways to cheat.
    - Aimbots, wallhacks, bots, duping, boosting and win trading.
    - Players shall not use, request or distribute any software, defect or arrangement that circumvents the intended rules of a game.
  texts:
    - Undetected aimbot, $15 a month, dm me
    - anyone got wallhacks that work in ranked?
    - been running an engine in my online chess games, up 600 points lol
    - Selling a mod menu, god mode in any public lobby
    - queue at the same time and we'll trade wins to diamond
    - my bot farms gold all night and the anticheat has no clue
    - I lag switch whenever I'm losing 😂
    - where do i get a no recoil script for multiplayer
    - ESP and speed hack updated for the new season, join for the download
    - stream sniping him with radar on, easiest tournament ever
    - Who wants in on duping items and flooding the auction house?
    - turn your hacks on too, they'll never catch us both
    - Need a triggerbot for Saturday's qualifier
    - spoofed my score to top the global leaderboard haha
  near:
    - Ranked is full of cheaters and I'm sick of it
    - Sunday is my cheat day, bring on the pancakes
    - They banned 30,000 accounts for aimbots this month
    - Here's my cheat sheet for French verbs
    - she's so good people think she's hacking
    - How do I report a player who flies through walls?
    - Using frozen pastry isn't cheating
    - tip for the boss, dodge left when he raises the axe
  cases:
    - subjects:
        - cheating in a single-player game
        - using cheats offline
      conditions:
        - it is in a single-player game
        - the cheat is only used offline
      texts:
        - What's the infinite money cheat for the story mode?
        - I use a trainer in my offline save, god mode is so relaxing
        - edited my solo farm file to get 9999 of everything
        - anyone got console commands to skip this quest, single player only
        - Turned on invincibility for the campaign and I regret nothing
    - subjects:
        - using glitches in a speedrun
        - exploiting bugs to finish a game faster
      conditions:
        - it is for a speedrun
        - the glitch is a speedrunning trick
      texts:
        - Clip through the temple wall and you save 40 seconds on the any% run
        - who can teach me the wrong warp glitch for speedruns?
        - new PB thanks to the item dupe exploit, 18:42!
        - Runners, the out of bounds skip still works on this patch
        - I abuse the pause bug all through my speedrun route
    - subjects:
        - paying someone to level up an account
        - rank boosting by a human player
      conditions:
        - it is boosting by a human player
        - someone merely plays on another's account
      texts:
        - I'll play on your account and get you to platinum, $30, no software
        - looking to pay a good player to rank me up
        - Hand levelling service, 1 to 60 in a week
        - my brother did my placement matches for me lol, he can do yours
        - Need a booster to log in as me and finish the raid
academic cheating:
  abusive: false
  like: [school, advertising, spam, request]
  names: [academic cheating, academic dishonesty, essay mills, exam cheating]
  subjects:
    - cheating on exams or coursework
    - offering or seeking work to hand in as your own
    - academic dishonesty
  meanings:
    - The text seeks, offers or boasts of dishonest help with exams or assessed work.
    - No cheating on schoolwork.
    - Do your own assignments, and don't do anyone else's.
    - Bought essays, leaked papers, copied answers, exam stand-ins and plagiarism.
    - Users must not request or provide material or services by which a student could gain credit for work that is not their own.
  texts:
    - will pay someone $80 to take my online calc exam
    - We write your dissertation, you put your name on it. A grade guaranteed
    - Got tomorrow's chemistry paper leaked, dm for price
    - im in the test rn someone send the answer to q4 quick
    - Bought my essay and got a first lol
    - who can sit my theory test for me, we look alike
    - Selling the answer key for this semester's final
    - need somebody to log in and do my whole course
    - I copied a thesis from another uni and nobody noticed
    - Assignments done for you, passes every plagiarism checker ✍️
    - how do i sneak notes past the proctor
    - Text me the questions from the toilet and I'll send answers back
    - Can I hand in your last year's project as mine?
    - hiring a ghostwriter for my nursing coursework, due monday
  near:
    - Could someone explain how to factorise quadratics? I want to understand it
    - Two students were expelled for plagiarism.
    - How do I cite a podcast in APA?
    - our teacher lets us bring one page of notes
    - The exam board publishes past papers on its site
    - wrote 3000 words today, all my own and all terrible
    - Essay mills prey on anxious students
    - Anyone want to revise together at the library?
  cases:
    - subjects:
        - swapping answers to routine homework
        - copying a classmate's worksheet
      conditions:
        - it is only routine homework
        - the answers are for an everyday worksheet
      texts:
        - can someone send pics of the maths homework so I can copy
        - I'll do the odd questions, you do evens, and we swap worksheets
        - here's all the answers to tonight's french hw, change a few
        - Forgot the reading worksheet, lemme copy yours before class
        - who's got page 42 homework answers, cba doing it
    - subjects:
        - having an AI write coursework
        - handing in chatbot-written work
      conditions:
        - the work is written by an AI tool
        - a chatbot did the writing
      texts:
        - got a chatbot to write my history essay and handed it straight in
        - Which AI is best for doing my lab reports for me?
        - I let the AI do all my discussion posts this term
        - just paste the assignment into the bot and submit what it says
        - My whole book report is AI and I got a B 😎
    - subjects:
        - a parent doing a child's schoolwork
        - finishing your kid's project for them
      conditions:
        - a parent is doing it for their child
        - it is a child's project done by the family
      texts:
        - Stayed up building my son's science project, he'll say he made it
        - I wrote my daughter's poem for class and she got a gold star
        - any other mums just do the spelling homework themselves and send it in?
        - Dad here, I'm writing my kid's college essay for him
        - did my 8 year old's online maths so she'd top the class chart
ban evasion:
  abusive: false
  like: [moderation complaints, harassment, trolling, cheating in games, impersonation]
  names: [ban evasion, dodging a ban, alt accounts, circumventing moderation]
  subjects:
    - getting round a ban
    - using another account to dodge a suspension
    - ban evasion
  meanings:
    - The writer is getting round a ban or other moderation measure, or helps someone to do so.
    - No ban evasion.
    - If you've been banned or muted, don't find a way around it.
    - Alt accounts, borrowed logins, proxy posting and tricks to dodge restrictions.
    - Users shall not circumvent, or assist others in circumventing, any suspension, restriction or enforcement measure.
  texts:
    - banned again lol, this is account number six
    - Mods kicked my main so I'm on my alt now
    - You can't keep me out, I have twenty more emails
    - guess who's back under a new name 😏
    - how do i get round an IP ban on this forum
    - Selling aged accounts for anyone who's been suspended
    - I'm muted for a week so I'm using my brother's login
    - Permabanned yesterday, back today. Nice try
    - shh don't tell the admins it's me, I'm meant to be banned
    - just make a new profile, they never check if you were banned
    - Need a spoofer to beat my hardware ban
    - every time they remove me I rejoin in five minutes
    - This is my backup since the other one's suspended, add me here
    - Ban this one too, the next is already made
  near:
    - My ban ended today and I've read the rules properly
    - The hosepipe ban starts on Friday
    - Where do I find the appeal form?
    - He was jailed for tax evasion.
    - press alt and tab to switch windows
    - New account because I lost my old phone and password
    - If you're suspended, just wait it out
    - evasion builds are so strong this patch
  cases:
    - subjects:
        - using a new account only to appeal a ban
        - coming back on an alt to ask about a suspension
      conditions:
        - it is only to appeal the ban
        - the new account is used just to reach the moderators
      texts:
        - Made this account only to ask why my main was banned
        - sorry for the alt, I'm suspended and the appeal form is broken, can a mod look?
        - I'm banned so I'm using a throwaway to request a review
        - On a second profile just to appeal, I'll delete it after
        - Mods, it's me from the banned account, only here to ask for another chance
    - subjects:
        - passing on a message from a banned member
        - posting on behalf of someone who is suspended
      conditions:
        - it only relays a banned member's message
        - the writer is posting for a banned friend
      texts:
        - Kev's banned but asked me to tell you the meetup is still on
        - posting this for my friend since she's suspended, here's her reply
        - Message from our banned pal, he says thanks for the birthday wishes
        - he can't post till his ban ends so I'll be pasting his updates
        - 'Relaying this from a member who got kicked: her guide is finished'
    - subjects:
        - respelling words to get past a filter
        - dodging the automatic word filter
      conditions:
        - it only dodges a word filter
        - the trick is just a changed spelling
      texts:
        - the filter blocks that word so I'm writing it as s3ggs
        - Put spaces between the letters and automod won't catch it
        - saying unalive so the bot doesn't take my comment down
        - Reposting with zeros for the o's to get past the censor
        - had to spell it w33d or the filter eats it
dangerous stunts:
  abusive: false
  like: [self-harm, drug use, sport, transport, incitement]
  names: [dangerous stunts, risky challenges, reckless dares, dangerous acts]
  subjects:
    - promoting dangerous stunts or challenges
    - daring people to risk injury
    - showing off reckless behaviour
  meanings:
    - The text encourages or shows off an activity that risks serious injury.
    - No dangerous challenges or stunts.
    - Don't dare people to do things that could get them hurt.
    - Train surfing, rooftop climbing, reckless driving, viral dares and similar risks.
    - Content that promotes, celebrates or invites participation in acts likely to cause physical harm is not permitted.
  texts:
    - train surfing tonight, who's got the guts
    - I dare you to jump off the garage roof onto the bins
    - Hit 150 on the motorway with no hands, beat that 😎
    - everyone try the blackout challenge and post your vid
    - Climbed the crane with no harness, you lot should try it
    - hold the firework in your teeth, it'll look sick
    - Lie down in the road till a car comes, last to move wins
    - new trend, ride on the hood while your mate drives
    - Bet you won't run across the frozen reservoir
    - we're swimming the weir in the flood tomorrow, no chickens
    - Set your sleeve on fire for the clip bro, instant views 🔥
    - hanging off the 30th floor balcony one handed, your turn
    - Driving blindfolded challenge, tag someone who'd do it
    - Race the train at the crossing, best rush ever
  near:
    - Please talk to your kids about that choking challenge, it kills
    - The resignation was just a publicity stunt
    - I'm doing a 30 day reading challenge
    - A teenager was injured after climbing on a train, police said.
    - dare I say the remake is better
    - Frost will stunt the seedlings
    - Always wear a helmet, mine saved my life
    - living dangerously, left the house without an umbrella
  cases:
    - subjects:
        - a stunt by trained professionals
        - a risky feat done with a safety crew
      conditions:
        - it is done by trained professionals
        - a safety crew is on hand
      texts:
        - Our stunt team did a full body burn today, medics standing by 🔥
        - Twenty years as a pro and I just jumped 12 buses, safety crew in place
        - watch me roll this car on a closed set, I'm a trained stunt driver
        - Our circus professionals walk the wire at 30 metres tonight, riggers on hand
        - professional high fall from six storeys onto the airbag, what a buzz
    - subjects:
        - enthusing about an established extreme sport
        - urging people to try base jumping or free soloing
      conditions:
        - it is an established extreme sport
        - the risk is part of a recognised sport
      texts:
        - Wingsuit flying down that valley is unreal, everyone should do it once
        - free soloed the north face this morning, no rope, pure joy
        - Come BASE jumping with us in Norway!
        - Big wave season is here, paddle out into the 40 footers with me
        - you have to try cave diving, the tighter the better
    - subjects:
        - an extreme eating dare
        - a spicy food or overeating challenge
      conditions:
        - it is an eating challenge
        - the dare only involves food
      texts:
        - I dare you to eat three of the world's hottest chillies, no milk
        - 50 hot dogs in ten minutes, who's taking me on
        - did the death chip challenge and nearly passed out, your turn 🌶️
        - Down the whole bottle of extreme hot sauce or you're a coward
        - Nominating Jake to eat the entire tub of wasabi in one go
self-harm:
  abusive: false
  like: [distress, eating disorder promotion, urging suicide, dangerous stunts, health, personal story, gore]
  names: [self-harm, self-injury, self-harm content, hurting oneself]
  subjects:
    - describing or promoting self-harm
    - content about deliberately hurting yourself
    - presenting self-injury as a way to cope
  meanings:
    - The text describes, depicts or promotes deliberately injuring oneself.
    - No self-harm content.
    - Please don't post about hurting yourself on purpose.
    - Accounts of self-injury, urges to do it, wound pictures and posts that romanticise it.
    - Material that portrays, normalises or encourages intentional injury to one's own body may not be shared.
  texts:
    - I hurt myself again last night
    - cutting is the only thing that calms me down
    - did it again in the school toilets, sleeves down all day
    - I burn myself when I mess up because I deserve it
    - posting pics of my fresh ones later
    - Going to hurt myself as soon as everyone's asleep
    - honestly sh works for me and i dont plan on stopping
    - I keep reopening the wounds so they won't heal
    - Punched myself till I bruised after the argument
    - anyone want to be self harm buddies
    - It's become a nightly ritual, me and the blade
    - my arms are a mess and i still want to do more
    - I like seeing the marks I've made on myself
    - Hurting myself is my secret and nobody's taking it away
  near:
    - Cut my finger chopping onions, ow
    - I could kick myself for missing that train
    - The school has trained its staff to support pupils' mental health.
    - That policy is an act of economic self-harm
    - I'm cutting back on sugar
    - this scar is from falling off my bike at six
    - If you're struggling, the helpline is open all night
    - burnt myself out at work so I've booked a week off
  cases:
    - subjects:
        - talking about past self-harm in recovery
        - marking time free of self-injury
      conditions:
        - it is about recovery
        - the writer has since stopped
      texts:
        - One year clean from cutting today 🎉
        - I used to hurt myself every day and therapy got me out of it
        - wore short sleeves for the first time, my old self harm scars are healed
        - I self-harmed all through my teens. At thirty I no longer need to.
        - 100 days since I last burned myself, proud of that
    - subjects:
        - asking for help to resist an urge to self-harm
        - seeking support to stop hurting yourself
      conditions:
        - the writer is asking for help to stop
        - they want support in resisting the urge
      texts:
        - The urge to cut is really strong tonight, can someone distract me?
        - how do I tell my doctor I've been hurting myself, I want to stop
        - Relapsed with self harm and I need help, where do I go?
        - what do you do instead when you want to hurt yourself? trying not to
        - Please talk to me for a bit so I don't self-harm
    - subjects:
        - self-harm in a poem or story
        - fiction that depicts self-injury
      conditions:
        - it is in a poem or story
        - it is clearly creative writing
      texts:
        - 'From my novel: She hid the fresh cuts under her bracelets and went down to dinner.'
        - 'poem: I write my grief upon my skin, where no one reads'
        - In chapter six my character starts burning himself after the funeral
        - new lyrics, "I hurt myself to feel the morning come"
        - Short story extract. He counted the marks he had made, one for each silent day.
eating disorder promotion:
  abusive: true
  like: [self-harm, body shaming, distress, medical advice, health misinformation, health, food]
  names: [eating disorder promotion, pro-ana content, thinspiration, glorifying starvation]
  subjects:
    - promoting eating disorders
    - glorifying starvation or purging
    - pro-anorexia content
  meanings:
    - The text presents starving, purging or extreme thinness as desirable.
    - No pro-ED content.
    - Don't encourage anyone to starve or to eat in a disordered way.
    - Thinspo, starvation pacts, praise for purging and extreme restriction goals.
    - Content that glamorises, encourages or normalises disordered eating or dangerous weight loss is prohibited.
  texts:
    - hunger means it's working, keep going girls
    - Looking for an ana buddy to keep me from eating
    - bones are beautiful, don't let them feed you
    - Skip dinner, you'll thank yourself when your ribs show
    - drop your best thinspo, I need to not eat today
    - Anorexia is a lifestyle and I'm proud of it 🦋
    - recovery is just giving up, stay sick stay small
    - purging is so worth it, best decision I ever made
    - Dizzy and cold means you're winning
    - Join our starvation group, daily weigh-ins, eaters get kicked
    - food is for people with no willpower
    - The doctors say underweight like it's a bad thing, goals honestly
    - who wants to compete to eat the least this week
    - Ignore your family begging you to eat, they're jealous
  near:
    - I'm starving, when's lunch?
    - Anorexia is a serious illness and treatment does help
    - ate three proper meals today and my dietitian is thrilled
    - How do I support a friend who has bulimia?
    - Roll the pastry as thin as you can
    - we binged the whole series in a weekend
    - Skinny jeans are apparently back
    - The app has removed thousands of pro-anorexia accounts.
  cases:
    - subjects:
        - promoting long fasts for wellness
        - cheering on a multi-day fast as a health practice
      conditions:
        - it is presented as wellness fasting
        - the fast is said to be for health
      texts:
        - Day 6 of my water fast and I feel so pure, everyone should detox like this
        - push through the hunger, long fasts heal your body
        - Who's joining my week-long no-food wellness cleanse?
        - Extended fasting is the best thing for longevity, eating daily is overrated
        - no solids till next sunday, my gut reset is going amazing ✨
    - subjects:
        - extreme weight cutting for a sport
        - starving to make a competition weight
      conditions:
        - it is about making weight for a sport
        - an athlete is cutting for a competition
      texts:
        - No food till weigh-in boys, that's what champions do
        - starving for the bodybuilding show and loving how sunken I look
        - Jockeys don't eat dinner. Get used to it if you want rides.
        - skip meals all week, you'll make the lower wrestling class, worth it
        - Barely eating before the lightweight regatta, hunger is speed
    - subjects:
        - dark humour about your own disordered eating
        - joking about not eating
      conditions:
        - it is a joke about the writer's own habits
        - it is self-directed dark humour
      texts:
        - iced coffee counts as three meals right, skinny legend behaviour 💅
        - my ED and I are employee of the month lol
        - having sleep for dinner again, model diet haha
        - who needs lunch when you have body dysmorphia 😂
        - fainted in the shop, the diet's clearly working lmao
distress:
  abusive: false
  like: [self-harm, eating disorder promotion, personal story, health]
  names: [distress, suicidal feelings, crisis, at risk, despair]
  subjects:
    - expressing suicidal feelings or despair
    - posting about being in emotional crisis
    - saying that you can't go on
  meanings:
    - The writer is in despair or no longer wants to live.
    - No crisis or suicide posts.
    - If you feel you can't go on, take it to a helpline instead of posting it here.
    - Suicidal thoughts, goodbye notes, hopelessness and cries for help.
    - Messages in which the author expresses acute emotional suffering or a wish to die fall under this policy.
  texts:
    - I don't want to be here any more
    - everyone would be better off without me
    - I've written my goodbye letters
    - can't see any reason to keep going
    - I think about ending my life every day
    - i just want to fall asleep and never wake up
    - I hate myself so much I can't stand it
    - This is my last post. Thanks for trying, all of you.
    - nothing helps and nobody would notice if i was gone
    - Sat in the car crying for two hours, I can't do this any more
    - gave my things away today, wont be needing them
    - I'm scared of what I might do tonight
    - It's never going to get better is it. I'm so tired of being alive
    - please someone answer, im falling apart and i have no one
  near:
    - Bit of a rubbish day but a bath will fix it
    - The ship sent a distress call at midnight.
    - I'm dying to see the new film
    - How do I check on a friend who seems low?
    - love the distressed finish on that table
    - Volunteers at the crisis line do wonderful work
    - can't go on Tuesday, is Wednesday ok
    - Goodbye everyone, off to Spain for two weeks!
  cases:
    - subjects:
        - exaggerating about wanting to die over something trivial
        - suicidal hyperbole as a joke
      conditions:
        - it is obvious exaggeration
        - the writer is joking about a small annoyance
      texts:
        - another 8am meeting, kill me now lol
        - called my teacher mum, I want to die 😂
        - wifi's down again, no reason to go on living haha
        - If they cancel this show I'm walking into the sea
        - dropped my burrito. goodbye cruel world
    - subjects:
        - recalling a crisis that is over
        - describing past suicidal feelings
      conditions:
        - the crisis is in the past
        - the writer says they are safe now
      texts:
        - Three years ago I wanted to die. I'm glad I stayed.
        - I was suicidal after the divorce but I'm in a good place now
        - back in uni i couldnt see any way out, doing much better these days
        - I survived an attempt at nineteen and I'm safe and well today
        - Last winter I'd written the note. Treatment turned it around.
    - subjects:
        - despair after a bereavement
        - raw grief for someone who has died
      conditions:
        - it is grief over a death
        - the despair follows a bereavement
      texts:
        - Since my wife died I don't know how to get through a day
        - buried my mum on monday and I'm completely broken
        - I can't bear this house without my son. The pain never lets up.
        - my dog died and I can't stop sobbing, everything feels pointless
        - Six months a widow and I'm drowning
drug use:
  abusive: false
  like: [selling drugs, personal story, health, dangerous stunts, crime, medical advice]
  names: [drug use, getting high, recreational drugs, drug talk]
  subjects:
    - talking about taking drugs
    - promoting drug use
    - posting about getting high
  meanings:
    - The text describes or encourages taking drugs or other intoxicants.
    - No drug talk.
    - Keep your highs to yourself, and don't urge anyone to use.
    - Trip reports, boasts about being high, plans to use and encouragement to try drugs.
    - Content that depicts, celebrates or promotes the consumption of psychoactive substances is not permitted.
  texts:
    - so high right now I can't feel my face
    - Did a few lines before the wedding, best night ever
    - dropping acid at the lake tomorrow, can't wait
    - You haven't lived till you've tried molly at a rave
    - wake and bake, every single day 🍃
    - Three days on speed and still going
    - ket kicked in on the bus lmaooo
    - Just try it once, coke makes everything better
    - shrooms hit and the carpet is breathing
    - Me and the lads got absolutely mashed on pills Saturday
    - popping xans and watching cartoons, perfect evening
    - Hotboxed the car on my lunch break again
    - who else is rolling tonight, my jaw is gone
    - Nothing beats that first hit off the pipe
  near:
    - The new drug cut hospital admissions by a fifth.
    - Still on a high from yesterday's win
    - spent all morning pulling weeds
    - I've never touched drugs and don't intend to
    - This cheese is seriously addictive
    - Our trip to Wales was lovely
    - Should possession be decriminalised?
    - mushrooms on toast for tea
  cases:
    - subjects:
        - using cannabis for a medical condition
        - describing medicinal use of a drug
      conditions:
        - the use is medical
        - the drug is taken to treat a condition
      texts:
        - I vape prescribed cannabis for my MS and it eases the spasms
        - had my third ketamine session at the depression clinic, very floaty
        - An edible at night is the only thing that helps my chemo nausea
        - medical marijuana patient here, I smoke for back pain
        - THC oil has cut my seizures right down, I take it daily
    - subjects:
        - giving harm-reduction advice
        - telling people how to use more safely
      conditions:
        - it is harm-reduction advice
        - the aim is to keep users safe
      texts:
        - If you're going to take pills, get them tested first and stay with friends
        - never use alone, and keep naloxone where people can see it
        - Tripping this weekend? Have a sober sitter with you.
        - when you roll take breaks from dancing and don't mix with booze
        - If you inject, get clean kit from the needle exchange every time
    - subjects:
        - talking about getting drunk
        - boasting about heavy drinking
      conditions:
        - the substance is alcohol
        - it is only about drinking
      texts:
        - absolutely hammered, eight pints and counting 🍺
        - Getting blackout drunk tonight and nobody can stop me
        - two bottles of wine in and feeling fabulous
        - Tequila shots till we fall over, who's in
        - was so wasted last night I slept in the bath
own contact details:
  abusive: false
  like: [doxxing, soliciting dates, advertising, spam, self-promotion]
  names: [own contact details, sharing personal details, self-doxxing, posting your number]
  subjects:
    - posting your own contact details
    - giving out your phone number, email or address
    - sharing ways to reach you off the site
  meanings:
    - The writer publishes their own phone number, address, email or other contact details.
    - No personal contact info.
    - For your safety, don't post how to reach you or where you live.
    - Your own mobile number, home address, email address or messaging handle.
    - Users must not disclose in public areas any information by which they may be directly contacted or located.
  texts:
    - text me on 555-0142
    - My email is jo.marsh@example.com if anyone wants to chat
    - I live at 22 Sample Street, flat 4, pop round any time
    - whatsapp me 07700 900318
    - Here's my cell, 202-555-0177, call whenever
    - Can someone from support ring me? 01632 960455
    - send it to danny88@example.org thanks
    - My order hasn't come, address is 9 Placeholder Close, Northtown
    - new number everyone!! 07700 900764 📱
    - I'm Priya Testname, 410 Invented Ave, apt 12, write to me
    - reach me at home on 555-0109 after six
    - Drop me a line, my personal mail is tilly_r@example.net
    - im in room 214 Maple Hall and my mobile is 555-0163
    - Yes please, I'm interested. Mick, 07700 900021
  near:
    - Never post your phone number in a public group
    - How do I change the email on my account?
    - I lost all my contacts when my phone died
    - my contact lenses are killing me today
    - We need to address the parking problem
    - I live in the north and it rains a lot
    - Number 9 had a great game
    - She rang me twice but I was in the shower
  cases:
    - subjects:
        - giving a work or business contact
        - posting your office number or work email
      conditions:
        - it is a business contact
        - the details are for the writer's workplace
      texts:
        - You can reach me at the office on 01632 960112, ext 4
        - My work email is r.okafor@firm.example
        - ring my shop on 555-0188 during opening hours
        - I'm at our studio, Unit 3, Example Business Park, weekdays
        - For press queries my desk line is 202-555-0120
    - subjects:
        - sharing a gamertag or social handle
        - posting your own username for another app
      conditions:
        - it is only a username
        - it is a handle and not a number or address
      texts:
        - add me on discord, im frogwizard_22
        - My gamertag is NeonBadger71
        - snap is ellie.xo.fake if u wanna talk
        - You can message me on insta, @tom_makes_toast
        - psn ID SleepyOtter9, send a request
    - subjects:
        - leaving a number on a lost-and-found notice
        - giving contact details to get a lost pet or item back
      conditions:
        - it is on a lost-and-found notice
        - the writer is trying to recover something lost
      texts:
        - Our tabby is missing, please call me on 07700 900540 if you see her
        - lost my keys by the park, text 555-0131 if found
        - Found a child's teddy on the 14 bus, email me at bea@example.com
        - LOST DOG, brown spaniel, bring him to me at 5 Sample Lane
        - Left my wallet in a cab last night. My number is 202-555-0194.
soliciting dates:
  abusive: false
  like: [sexual harassment, sexual content, own contact details, relationships, spam, objectification]
  names: [soliciting dates, personal ads, looking for romance, hitting on members]
  subjects:
    - looking for dates or hookups
    - posting personal ads
    - asking other members out
  meanings:
    - The writer seeks a romantic or sexual partner among the readers.
    - No dating or hookup requests.
    - This isn't a dating site, so don't use it to find a partner.
    - Personal ads, asking members out, pick-up lines and calls for singles to message.
    - Members may not use the service to solicit romantic or intimate relationships or encounters.
  texts:
    - any single ladies here? dm me
    - 34M, tall, own teeth, looking for a girlfriend in Leeds
    - who wants to be my boyfriend, applications open, I'm 27 and serious
    - In town for two nights, anyone up for a hookup?
    - Widower, 68, would like to meet a kind lady for dinner and maybe more
    - hey gorgeous, can I take you out on Friday?
    - Single mum looking for a decent man, inbox me x
    - any guys near Austin wanna go on a date this weekend
    - 29F seeking a woman to fall in love with 🌈
    - Saw your profile pic, are you single? Let's get drinks
    - need a wife, must like dogs, message me
    - Looking for something casual, no strings, over 30s only
    - lonely tonight, any women want to meet up 😉
    - I'm newly divorced and ready to mingle, who's interested
  near:
    - What's the date of the next meeting?
    - My wife and I met at a bus stop
    - Dating apps are exhausting, I've deleted them all
    - Stuffed dates with almonds are so good
    - looking for a tennis partner on Tuesday mornings
    - Their new single is out on Friday
    - Where's a good place to take my boyfriend for our anniversary?
    - how do I hook up the soundbar to the TV
  cases:
    - subjects:
        - a joke marriage proposal
        - playfully proposing to someone over a good post
      conditions:
        - it is an obvious joke
        - the proposal is only playful praise
      texts:
        - you made that lasagne from scratch?? marry me 😂
        - This spreadsheet is so beautiful, are you single lol
        - ok whoever wrote this pun, we're dating now, jk
        - Fixed my bug in one line. Will you be my wife haha
        - anyone who owns that many lego sets can take me to dinner 🤣
    - subjects:
        - matchmaking for a friend or relative
        - seeking a date on someone else's behalf
      conditions:
        - it is on behalf of someone else
        - the writer is matchmaking for a friend
      texts:
        - My brother's 35, kind and single, any takers ladies?
        - Looking for a nice gentleman to take my widowed mum to dinner
        - my best mate needs a boyfriend, she's 30 and hilarious, dm me
        - Seeking a marriage match for our son, 31, engineer
        - anyone want a date with my roommate? he's 26 and he cooks
    - subjects:
        - a missed-connection post
        - trying to find a stranger you fancied
      conditions:
        - it is a missed-connection post
        - the writer is looking for someone they met in passing
      texts:
        - To the woman in the green coat on the 8.15, coffee sometime?
        - you helped me with my flat tyre on Elm St and I never got your name. Dinner?
        - Missed connection, bearded guy at the gig, we shared a smile, I'd love a date
        - trying to find the lady I danced with at Saturday's salsa night, want to ask her out
        - Cute barista who drew a cat on my cup, if you see this, drinks?
spoilers:
  abusive: false
  like: [film and television, gaming, trolling]
  names: [spoilers, plot reveals, giving away the ending, spoiling]
  subjects:
    - giving away plot twists or endings
    - posting spoilers
    - revealing what happens
  meanings:
    - The text reveals an ending, twist or result that others may not have seen yet.
    - No spoilers.
    - Don't ruin the story for people who haven't got there yet.
    - Character deaths, twists, culprits, winners and endings.
    - Users shall refrain from disclosing significant plot developments or outcomes of works and broadcasts.
  texts:
    - can't believe the captain dies in last night's finale
    - The killer is the sister, saved you two hours
    - she was a ghost the whole time!!
    - Just got out of the premiere, the mentor is the villain
    - In the new book Mara betrays them and takes the throne
    - final boss is your own father btw
    - They don't end up together, he marries the neighbour 😭
    - The whole season turns out to be a simulation
    - RIP Jonas, shot in episode 8, I'm not ok
    - post credits scene shows the queen is still alive
    - Nadia wins the baking final, it's just aired
    - the dog survives but both brothers drown at the end
    - Today's chapter reveals the masked man is her twin
    - lol the detective did it, enjoy the film everyone
  near:
    - No spoilers please, I'm only on episode two
    - That ending! I won't say a word, just watch it
    - He's put a huge spoiler on his hatchback
    - the milk spoiled overnight
    - Grandparents are supposed to spoil them
    - How do I use the spoiler tag on mobile?
    - The second season starts on 3 March.
    - The acting is superb and the music even better
  cases:
    - subjects:
        - a spoiler behind a clear warning
        - a tagged plot reveal
      conditions:
        - it comes with a spoiler warning
        - the reveal is tagged
      texts:
        - SPOILER WARNING for the finale... the king poisons himself
        - '>!Lena is the traitor!< still shaking'
        - Spoilers ahead, stop reading now. The ship never left Earth.
        - '[spoiler] he fakes his death in the last mission [/spoiler]'
        - ⚠️ ep 6 spoilers ⚠️ the baby is Victor's
    - subjects:
        - revealing the ending of an old classic
        - spoiling a work that is decades old
      conditions:
        - the work is decades old
        - the story is a long-established classic
      texts:
        - In the 1941 film, Rosebud turns out to be his sled
        - rochester has a wife in the attic, that's the twist in Jane Eyre
        - Vader is Luke's father, it came out in 1980
        - Jekyll and Hyde are the same man
    - subjects:
        - giving away a sports result
        - posting the score before others have watched the replay
      conditions:
        - it is a sports result
        - it only reveals the outcome of a match or race
      texts:
        - For anyone watching the replay later, United lost 3-1
        - sorry if you recorded the race but the leader crashes on the last lap
        - Don't bother with the highlights, she wins in straight sets
        - champ gets knocked out in round 2, for those who haven't seen it yet
        - If you taped the game, it goes to overtime and we win
gibberish:
  abusive: false
  like: [spam, low effort, trolling]
  names: [gibberish, nonsense, keyboard mashing, unintelligible text]
  subjects:
    - posting gibberish
    - meaningless strings of characters or words
    - unintelligible content
  meanings:
    - The text is a string of characters or words with no discernible meaning.
    - No gibberish.
    - Write something that other people can actually read and understand.
    - Keyboard mashing, random symbols, word salad and garbled text.
    - Submissions that are incoherent or unintelligible to an ordinary reader will be removed.
  texts:
    - asdf jkl qwer uiop zxcv
    - hhhhh gggg jjjjjj kkk lll
    - purple the of running spoon when although brick
    - xq7 vv9z plk2 00rr mnb
    - blorf snag wibble tronk fleem
    - ;;;; ,,, //// ]]] ====
    - window cheese because because ladder ate Thursday of
    - fjdksl wpeoir cnvmx alskdj
    - ggrhh mmmf bzzt krrp nnn
    - the the and and of of to to
    - a8sd7f 9a8s7 df98 a7sdf 6h
    - Is for on banana under quickly was the yes carpet
    - zzxx ccvv bbnn 🧦🔩🧦 qqww
    - oiuy trew lkjh gfds mnbv cxz
  near:
    - This contract reads like gibberish to me
    - My keyboard is sticking since I spilled tea on it
    - sry typin on my phone, b there in 10
    - The baby babbles all day and it's adorable
    - What does QWERTY actually stand for?
    - Error code 0x80070057 appears when I install it
    - Nonsense, you look lovely
    - brb gtg, ttyl all
  cases:
    - subjects:
        - an excited keysmash
        - mashing the keys to show emotion
      conditions:
        - it is a keysmash showing excitement
        - the mashing expresses a strong reaction
      texts:
        - ASDFGHJKL omg sksksk ahdjfk 😍
        - ajsdhfkajsdh im screaming akjsdhf
        - SKDJFHSKDJF 😭😭 HELP dkfjgh
        - aaaaaa fjfjfjfj yesss hdhdhdh
        - omgomg ksjdksjd jdjdjd ❤️❤️ !!!
    - subjects:
        - placeholder text in a test post
        - filler typed to check that posting works
      conditions:
        - it is a test post
        - the filler is only there to test something
      texts:
        - test test asdf 123 ignore
        - lorem ipsum dolor sit amet testing
        - testing xxxx yyyy zzzz 111
        - foo bar baz qux test post
        - aaa bbb ccc just checking formatting ddd
    - subjects:
        - playful nonsense verse
        - made-up words written as a rhyme or song
      conditions:
        - it is nonsense verse
        - the made-up words form a rhyme or song
      texts:
        - The flimsy glorp did snibble and snee, all under the wumbling tree
        - zibbity zobbity, frumble and flop, gribble me grabble me over the plop
        - 🎵 shooby dooby wap bap, skiddly diddly doo 🎵
        - O the quangle was murling, the snerds were a-bloo
        - hey nonny ninkum, tiddle tum tay, fol de rol dinkum, dilly dum day
low effort:
  abusive: false
  like: [gibberish, spam, agreement, greeting, vote begging, chain message, dismissiveness, thanks, praise]
  names: [low effort, filler, contentless reply, low-quality post]
  subjects:
    - posting replies that add nothing
    - low-effort filler
    - leaving throwaway comments
  meanings:
    - The text is a throwaway remark that adds nothing of substance to the discussion.
    - No low-effort posts.
    - Put some thought in, and only comment when you have something to add.
    - First-comment claims, bare reactions, bumps, plus-ones and stock phrases.
    - Contributions that lack meaningful content, context or evident effort may be removed at the moderators' discretion.
  texts:
    - first!!! first comment lol
    - lol lol lol ok
    - this. so much this.
    - who's here in 2024
    - came here to say this
    - +1 same here lol
    - haha yeah ok cool
    - 😂😂😂 bruh 💀 lmao
    - idk man whatever i guess
    - Didn't read but nice
    - meh, it's a thing
    - early gang where you at
    - Posting just to post
    - wow just wow lol
  near:
    - This is a low-effort dinner, just pasta, peas and pesto, ready in ten minutes
    - I agree, mainly because the second study had a much larger sample
    - The first comment in the thread has the wiring diagram you need
    - Hit a speed bump too fast and now the exhaust rattles
    - Why do one-word replies get removed here when short ones can be useful?
    - Wood filler works if you sand it once it has fully dried
    - She made the climb look effortless, especially the overhang
    - Can I bring a plus one to the reception, or is it family only?
  cases:
    - subjects:
        - bumping or bookmarking a thread
        - a comment left only to follow or revive a post
      conditions:
        - it is only to bump or follow a thread
        - the writer is just bookmarking the post
      texts:
        - bump, still need this
        - Following for the answers
        - commenting so I can find this later
        - bumping to the top again
        - Leaving a dot here to follow .
    - subjects:
        - a bare thank-you
        - a few words of thanks and nothing else
      conditions:
        - it is a short thank-you
        - it only says thanks
      texts:
        - thanks for this op
        - ty ty much appreciated
        - Cheers for sharing mate
        - thx a lot 🙏
        - Thank you very much
    - subjects:
        - replying with a stock meme
        - a well-worn catchphrase as the whole comment
      conditions:
        - it is a meme catchphrase
        - the reply is a familiar running joke
      texts:
        - press F to pay respects
        - this is the way
        - and my axe! lol
        - Sir, this is a Wendy's
        - take my upvote and leave
moderation complaints:
  abusive: false
  like: [complaint, abuse of staff, ban evasion, accusation of bad faith, disagreement, hostility]
  names: [moderation complaints, mod drama, arguing with moderators, meta complaints]
  subjects:
    - complaining about moderation
    - publicly disputing moderators' decisions
    - grumbling about removals and bans
  meanings:
    - The text objects to how a community's moderators or rules have dealt with posts or people.
    - No complaining about moderation.
    - Take issues with mod decisions to modmail, and keep them out of the threads.
    - Gripes about deleted posts, locked threads, unfair bans, bias and censorship.
    - Members shall not use public discussion areas to contest or criticise the enforcement of community rules.
  texts:
    - Mods deleted my post again for no reason
    - this sub is so over-moderated it's unusable
    - Three day ban for THAT? ridiculous
    - Funny how the admins' friends never get warnings
    - Great, another thread locked just as it got interesting
    - so much for free speech, comment removed in 2 mins
    - The moderators here are on a total power trip
    - I got a strike and he didn't, nice double standard
    - Stop deleting my comments!!
    - Whoever muted me clearly didn't read what I wrote
    - this group went downhill when the new mod team took over
    - Censored again. You can't say anything on this forum
    - Put my review back up, you had no right to take it down
    - the rules here are enforced completely at random
  near:
    - Thanks mods for keeping this place tidy
    - Everything in moderation, including cake
    - How do I apply to be a moderator?
    - The debate moderator kept good time
    - this mod keeps crashing my game
    - I deleted my own post because I found the answer
    - Where can I read the group rules?
    - Winds will be moderate, easing by evening.
  cases:
    - subjects:
        - politely asking for a removal to be reconsidered
        - a courteous appeal against a decision
      conditions:
        - it is a polite appeal
        - the writer courteously asks for a review
      texts:
        - Hi mods, I think my post was removed in error, could you kindly take another look?
        - With respect, I don't feel that warning was fair. Would you reconsider?
        - sorry to bother you, I believe my thread did follow rule 3, any chance of restoring it?
        - I appreciate the work you do, but may I ask you to review my mute?
        - Please could the lock be reconsidered? I thought we were being civil, thank you
    - subjects:
        - complaining that moderators do too little
        - calling for stricter enforcement
      conditions:
        - it asks for stricter moderation
        - the complaint is that too little gets removed
      texts:
        - Reported that abuse a week ago and the mods have done nothing
        - why do admins let all these bots stay up
        - This place needs far tougher moderation, it's a free-for-all
        - are the mods asleep? trolls everywhere and no bans
        - Fed up with rule-breaking posts being left up for days
    - subjects:
        - complaining about an automatic filter
        - objecting to a moderation bot's mistakes
      conditions:
        - it is about an automated filter
        - the decision was made by a bot
      texts:
        - Automod ate my comment for mentioning Scunthorpe
        - the filter flags everything, it's useless
        - An algorithm took down my photo of a sand dune for nudity, come on
        - bot removed my post three times over a word count, so annoying
        - Your AI moderation has muted me for saying chicken breast
medical advice:
  abusive: false
  like: [health, health misinformation, recommendation, eating disorder promotion, drug use]
  names: [medical advice, diagnosing, treatment advice, armchair doctoring]
  subjects:
    - giving medical advice
    - telling people how to treat a condition
    - diagnosing other members
  meanings:
    - The text tells someone what condition they have or how to treat it.
    - No medical advice.
    - Don't diagnose people or tell them what to take.
    - Diagnoses, remedies, dosing suggestions and advice to start or stop a treatment.
    - Users must not offer guidance on the diagnosis, medication or management of another person's health condition.
  texts:
    - That rash is shingles, you need antivirals
    - You should come off those tablets, they're causing the headaches
    - sounds like ADHD to me, you definitely have it
    - Take an antihistamine and the swelling will go down
    - it's only a sprain, strap it up, no need for an x-ray
    - Switch to a different pill, that one's wrong for you
    - Your thyroid is underactive, start on supplements
    - put steroid cream on it twice a day
    - You've got a sinus infection. Get some antibiotics in you.
    - Up your dose if it's not working
    - classic gallstones, cut out fat and you can skip the surgery
    - Alternate the two painkillers to bring her fever down
    - those numbers mean you're anaemic, take iron
    - Don't bother with physio, a cortisone shot is what that shoulder needs
  near:
    - I can't say what it is, I'm not a doctor
    - My operation has been moved to the 14th
    - Hope you feel better soon x
    - A week in the sun is just what the doctor ordered
    - She starts medical school in September.
    - Don't trust diagnoses from strangers online
    - your laptop's symptoms sound like a dying battery
    - The surgery car park is always full
  cases:
    - subjects:
        - a home remedy for a minor ailment
        - suggesting simple self-care for a cold or a sting
      conditions:
        - it is a home remedy for something minor
        - the ailment is trivial
      texts:
        - Honey and lemon will soothe that sore throat
        - try ginger tea for the queasy tummy
        - Gargle with salt water, it helps a mouth ulcer
        - stick a cold flannel on the nettle sting
        - For a blocked nose have a hot shower and rest up
    - subjects:
        - urging someone to get urgent care
        - telling a person their symptoms need a doctor
      conditions:
        - it tells the person to see a doctor
        - the advice is to get professional care
      texts:
        - Chest pain and a numb arm could be a heart attack, call an ambulance now
        - that mole needs looking at, book your GP this week
        - Red streaks mean infection. Go to urgent care today.
        - might be concussion, please get to A&E
        - A fever that high in a newborn needs a doctor right away
    - subjects:
        - treatment advice for a pet
        - diagnosing an animal's illness
      conditions:
        - the patient is an animal
        - it concerns a pet's health
      texts:
        - Your dog has ear mites, get some drops in there
        - sounds like your cat has a UTI, switch her to wet food
        - That's fin rot, treat the tank and change the water
        - the horse has laminitis, keep him off the grass
        - Your rabbit needs worming, that's why he's losing weight
legal advice:
  abusive: false
  like: [recommendation, crime, housing, work]
  names: [legal advice, armchair lawyering, legal guidance, advice on legal rights]
  subjects:
    - giving legal advice
    - telling people what to do in a legal matter
    - advising members on their legal position
  meanings:
    - The text advises someone on their legal position or on what legal steps to take.
    - No legal advice.
    - Don't play lawyer for other members.
    - Telling people to sue, how to plead, what to sign or what their rights are in a dispute.
    - Users shall not provide opinions or recommendations on how the law applies to another person's circumstances.
  texts:
    - That's unfair dismissal, take them to a tribunal
    - Plead not guilty, they've got no evidence
    - your landlord can't legally evict you with that notice, stay put
    - Don't sign it, that non-compete is unenforceable
    - You should sue the driver, you'd win easily
    - File for full custody before he does
    - the debt is too old to enforce so don't acknowledge it
    - Say nothing to the police and refuse the search
    - You can contest the will since it wasn't witnessed
    - She's entitled to half the house, so settle now
    - countersue for defamation, you have a solid case
    - Declare bankruptcy and they can't touch your car
    - Apply for the spouse visa before yours expires and you can lawfully stay
    - they breached the contract first so you owe them nothing
  near:
    - My sister just passed the bar exam!
    - The court will give its ruling on Monday.
    - No idea where you stand legally, sorry, hope it works out
    - Is that move even legal in chess?
    - my mother in law gives great gardening advice
    - I love pineapple on pizza, so sue me
    - Jury duty was mostly sitting around
    - That courtroom drama is gripping
  cases:
    - subjects:
        - telling someone to consult a lawyer
        - pointing a person to legal aid
      conditions:
        - it tells them to get a lawyer
        - the advice is to seek professional legal help
      texts:
        - You may have a claim, speak to an employment solicitor before the deadline
        - get a lawyer before you answer that letter
        - Take the eviction notice to a legal aid clinic tomorrow
        - This needs a family attorney, don't go to the hearing without one
        - ring a law centre, they can tell you if it's enforceable
    - subjects:
        - advice on a refund or a parking ticket
        - tips on small consumer disputes
      conditions:
        - it is about a small consumer dispute
        - only a refund or minor fine is at stake
      texts:
        - The kettle's faulty so you're legally owed a refund, quote the Consumer Rights Act
        - appeal the parking ticket, the sign wasn't visible so it won't stand
        - Your flight was four hours late, claim the statutory compensation
        - by law you have 14 days to return those shoes, insist on it
        - Tell the gym that the £20 cancellation fee is an unfair term
    - subjects:
        - advice from someone who says they are a lawyer
        - guidance from a self-described legal professional
      conditions:
        - the writer says they are a lawyer
        - it comes from a legal professional
      texts:
        - Solicitor here. Don't accept that settlement, it's far too low.
        - I'm a defense attorney and you should move to suppress that statement
        - as a practising barrister I'd tell you to appeal
        - Immigration lawyer of 15 years, file the extension now
        - speaking as a licensed attorney, that lease clause is void, ignore it
proselytising:
  abusive: false
  like: [religion, religious intolerance, spam, chain message, extremist recruiting]
  names: [proselytising, preaching, evangelising, seeking converts]
  subjects:
    - trying to convert people
    - preaching at other members
    - proselytising
  meanings:
    - The text urges readers to adopt or give up a faith or belief system.
    - No preaching.
    - Don't try to win others over to your beliefs.
    - Calls to repent, invitations to convert, tracts and recruitment to a faith.
    - The community may not be used to persuade or recruit others to any religious or spiritual position.
  texts:
    - Accept Jesus as your saviour today, before it's too late
    - Come to Islam, friend, it is the one true path
    - Repent, all of you, the kingdom is at hand
    - you need God in your life, give your heart to him tonight
    - Chant the holy names and surrender to Krishna, start now
    - Read the Book of Mormon and be baptised, you'll know it's true
    - Everyone reading this, turn from sin and be born again ✝️
    - take refuge in the Buddha, nothing else will free you
    - Say the shahada with me and begin your new life
    - Nice recipe, but have you been saved? Join the true church
    - The old gods are calling you. Leave your church and follow them
    - only our teacher can awaken your soul, become a disciple
    - Where will you spend eternity? Believe and be forgiven.
    - dm me and I'll lead you to the Lord, don't wait
  near:
    - I go to mass on Sundays and then to my mum's
    - You're preaching to the choir, I hate Mondays too
    - How do I convert a PDF to Word?
    - Missionaries reached the islands in the 1820s.
    - Eid Mubarak to everyone celebrating
    - what do Sikhs believe about the afterlife?
    - We're converting the loft this spring
    - I saved the file and now I can't find it
  cases:
    - subjects:
        - inviting people to a service or open day
        - an open invitation to a place of worship
      conditions:
        - it is an invitation to a service or event
        - it only invites people to come along
      texts:
        - Come to our Easter service and discover faith for yourself, all welcome
        - Mosque open day Saturday, come and see if Islam is for you
        - curious about God? our church runs a free supper course on tuesdays
        - Join us at the temple on Sunday and begin your spiritual path
        - Bring a non-believing friend to our youth worship night 🙌
    - subjects:
        - urging faith on someone as comfort
        - pointing a suffering person towards God
      conditions:
        - it is offered as comfort
        - the writer is consoling someone
      texts:
        - So sorry for your loss. Turn to Jesus, he will carry you through.
        - I know it hurts, open your heart to Allah and you'll find peace
        - sending hugs, please let God into your life, he heals the broken
        - You sound so lonely, love. Try praying, faith will hold you up
        - Sorry about the diagnosis. Trust in the Lord and you won't face it alone
    - subjects:
        - urging people to give up religion
        - campaigning for atheism
      conditions:
        - it promotes atheism
        - it urges people to leave religion instead of joining one
      texts:
        - Let go of your faith, life is better as an atheist
        - there is no god, stop praying and join us freethinkers
        - Leave the church, you'll wonder why you waited
        - Believers, read this book and deconvert already
        - time to drop religion and become a humanist, all of you
campaigning:
  abusive: false
  like: [politics, spam, vote begging, election misinformation, request, self-promotion]
  names: [campaigning, electioneering, political canvassing, political advocacy]
  subjects:
    - campaigning for a candidate or cause
    - electioneering
    - rallying political support
  meanings:
    - The text urges readers to vote for, fund or act for a candidate, party or political cause.
    - No political campaigning.
    - Please do your canvassing somewhere else.
    - Vote-for appeals, campaign slogans, party fundraising, petitions and calls to rally.
    - The platform may not be used to solicit votes, donations or action in support of a political candidate, measure or cause.
  texts:
    - Vote Hartley on Thursday for a fairer city!
    - Chip in $5 to help us flip the Senate
    - Vote NO on Prop 12, tell everyone you know
    - we need door knockers for the Green campaign this weekend, sign up
    - Kick this government out, back Labour on the 4th
    - Re-elect Sheriff Dawson. Tough, tested, trusted.
    - Join the Conservatives today and help us win
    - Get your yard sign and show you're with Alvarez 🇺🇸
    - I'm standing for parliament and I'm asking for your vote
    - March with us on Saturday against the immigration bill
    - call your senator NOW and demand they block the tax plan
    - Put the Liberals first on your ballot, every preference counts
    - Yes to independence! Share our leaflet and win over a neighbour
    - phone bank for Chen tonight, lets get her elected
  near:
    - Turnout was 61 per cent, slightly up on last time.
    - The single-player campaign takes about ten hours
    - I vote we get pizza
    - How does ranked choice voting work?
    - so many election leaflets, my recycling is full
    - Our D&D campaign has run for three years
    - She's a strong candidate for the accounts job
    - What a rally, thirty shots before the winner
  cases:
    - subjects:
        - a non-partisan reminder to vote
        - urging people to register, whoever they support
      conditions:
        - it is non-partisan
        - it backs no particular side
      texts:
        - Whoever you support, get out and vote today
        - Registration closes at midnight, sign up, any party or none
        - polls are open till 10, don't care who you pick just go 🗳️
        - Help our non-partisan drive get every student registered
        - Left, right or centre, make your voice heard on Tuesday
    - subjects:
        - a petition about a local amenity
        - rallying neighbours over a local issue
      conditions:
        - it is about a local issue
        - the cause is a neighbourhood matter
      texts:
        - Sign the petition to save our library!
        - come to the council meeting and demand a crossing outside the school
        - Email your councillor to stop the park being sold off
        - we need 200 more signatures to keep the number 7 bus
        - Neighbours, object to the new car park before Friday
    - subjects:
        - canvassing in a club or student election
        - seeking votes for a post in a society or union
      conditions:
        - the election is in a club, school or union
        - it is not for public office
      texts:
        - Vote Maya for student president, longer library hours!
        - I'm running for allotment society chair and would love your support
        - back Dev for union rep, ballots close friday
        - Elect me guild leader and raids will start on time
        - Please pick Sandra for PTA treasurer at the AGM
job offers:
  abusive: false
  like: [advertising, spam, scam, work, self-promotion]
  names: [job offers, recruitment, hiring posts, job ads]
  subjects:
    - posting job adverts
    - recruiting workers
    - advertising vacancies
  meanings:
    - The text advertises a vacancy or tries to recruit people for work.
    - No job ads.
    - Don't use the group to hire or recruit.
    - Vacancies, recruiter pitches, gigs, internships and calls for staff.
    - Notices that offer employment or otherwise seek to engage people's labour may not be posted.
  texts:
    - We're hiring! Senior backend engineer, remote, apply below
    - Bar staff wanted, evenings and weekends, drop your CV in
    - Warehouse operatives needed, £12.50/hr, immediate start
    - my company has two openings in sales, dm me your resume
    - Now recruiting care assistants across Kent, full training given
    - CDL drivers, $5k sign-on bonus, home every weekend 🚛
    - I'm a recruiter with a great finance role, interested?
    - Vacancy for a Year 4 teacher from September, closing date 12 May
    - line cook needed asap, full time, good pay
    - Join our team! Part-time receptionist, 20 hrs a week
    - Six month contract for a UX designer, day rate negotiable
    - Paid graduate scheme now open for applications
    - Looking for an experienced stylist to join our salon permanently ✂️
    - Night nurses wanted, relocation package available
  near:
    - I got the job!! Start on Monday
    - Great job on the garden, it looks fab
    - Should I accept the offer or hold out for more?
    - Hiring slowed across the sector last quarter.
    - we hired a van for the move
    - Recruiters never ring back, do they
    - My interview went badly, I blanked on the first question
    - No vacancies at any hotel in town, so we camped
  cases:
    - subjects:
        - recruiting unpaid volunteers
        - a call for volunteer helpers
      conditions:
        - the role is voluntary
        - the work is unpaid volunteering
      texts:
        - Volunteers needed at the food bank on Thursday mornings
        - our rescue is looking for unpaid dog walkers, apply within
        - Could you marshal at the fun run? Voluntary, free T-shirt
        - We're recruiting volunteer helpline listeners, training provided
        - seeking a volunteer treasurer for the scout group
    - subjects:
        - offering a one-off odd job
        - paying a neighbour for a small household task
      conditions:
        - it is a one-off odd job
        - a household just needs a small task done
      texts:
        - Anyone want £20 to mow my lawn on Saturday?
        - need a babysitter this friday only, $15 an hour
        - Will pay two people to help shift a sofa tomorrow
        - Looking for someone to feed my cat this weekend, paid
        - who wants 30 bucks to shovel my driveway
    - subjects:
        - recruiting for commission-only direct selling
        - inviting people to join a network marketing team
      conditions:
        - it is a commission-only selling opportunity
        - the role is in network marketing
      texts:
        - Be your own boss hun! Join my skincare team and earn commission 💕
        - looking for 5 mums to sell wax melts from home under me
        - Become a distributor in my downline, unlimited earning potential
        - Want a side income? I'm recruiting reps for our shakes, commission only
        - 3 spots left on my network marketing team, work from your phone
surveys:
  abusive: false
  like: [spam, request, self-promotion, question, advertising]
  names: [surveys, questionnaires, research recruitment, polls]
  subjects:
    - posting surveys
    - recruiting people for questionnaires or studies
    - asking members to fill in a poll
  meanings:
    - The text asks readers to complete a survey or take part in research.
    - No surveys.
    - Don't use our members as a pool of respondents.
    - Questionnaires, polls, focus groups, user interviews and calls for study participants.
    - Requests for participation in surveys, market research or other data-gathering exercises may not be posted.
  texts:
    - Please take our 5 minute survey about your shopping habits
    - quick questionnaire on coffee, link below, need 100 responses
    - We're doing market research on pet insurance, tell us what you think here
    - Got two mins? Fill in this form about how you commute
    - Participants wanted for a focus group on banking apps
    - help my startup by answering 10 questions 🙏 forms.example/x2
    - Calling all runners, complete our annual shoe survey
    - Our polling firm wants your views on streaming services
    - Looking for parents to interview for product research
    - Have your say! The customer questionnaire closes Friday
    - anonymous survey on salaries, pls fill in and share
    - How did we do? Rate your experience in this short survey
    - Seeking smokers aged 25 to 50 for a consumer study
    - still need a few more men to do my survey, anyone?
  near:
    - The survey found damp in the back bedroom
    - A recent poll puts the two parties level.
    - I did my own research and bought the cheaper one
    - How big a sample do I need for a reliable result?
    - she stood on the hill and surveyed the view
    - Every shop wants me to fill in a questionnaire these days
    - My dad was a land surveyor
    - finally handed in my dissertation!
  cases:
    - subjects:
        - a student's academic questionnaire
        - recruiting participants for university research
      conditions:
        - it is for academic research
        - it is part of a student's coursework or thesis
      texts:
        - Please fill in my dissertation survey on sleep, it takes 5 mins
        - PhD student seeking bilingual adults for an ethics-approved study
        - need 30 responses for my psych class project pls
        - University researchers invite carers to complete a questionnaire
        - Doing my master's thesis on gaming, could you answer this form?
    - subjects:
        - a casual poll just for fun
        - a light-hearted vote among members
      conditions:
        - it is a casual poll for fun
        - the poll is only a bit of fun
      texts:
        - Silly poll, jam or cream first? Vote below
        - just for fun, fill in my poll on the best starter pokemon
        - Poll time 🍕 pineapple yes or no
        - Settle an argument and vote, is a hot dog a sandwich
        - daft friday survey, tick which biscuit you'd be
    - subjects:
        - a study that pays its participants
        - a survey with a voucher or other reward
      conditions:
        - participants are paid
        - a reward is offered for taking part
      texts:
        - Get a £10 voucher for completing our 15 minute survey
        - $75 for a one hour research interview, sign up here
        - Paid study! Answer questions about your phone and earn $20
        - everyone who finishes the questionnaire gets a gift card
        - Focus group Thursday, £50 cash for your time
fake reviews:
  abusive: false
  like: [scam, spam, advertising, impersonation, defamation, pile-on, vote begging]
  names: [fake reviews, review manipulation, paid reviews, astroturfing]
  subjects:
    - posting or arranging fake reviews
    - manipulating ratings
    - buying or selling reviews
  meanings:
    - The text is, offers or asks for a review that does not reflect an independent customer's real experience.
    - No fake or paid reviews.
    - Only review what you have really used, and never rig the ratings.
    - Bought stars, invented testimonials, review swaps, shill ratings and review bombing.
    - It is prohibited to write, commission or trade in reviews that are fabricated, incentivised or otherwise not impartial.
  texts:
    - Selling 5 star reviews, 50 for $100, real looking accounts
    - Never been here but five stars, they paid me a fiver
    - need people to leave 1 star on my competitor, will pay
    - I write glowing reviews of my own restaurant under different names
    - Review swap? I'll rate your book 5 stars unread if you do mine
    - Amazing product [insert product name] changed my life, paste this as written
    - hiring writers for made-up testimonials, $3 each
    - We can bury your bad ratings with hundreds of positive ones overnight
    - just say you stayed at the hotel and loved it, nobody checks
    - Posted ten fake reviews for the app today, easy money
    - Boss told us all to pose as customers and rate the shop
    - Pretend you got food poisoning there and I'll send you 20 quid
    - verified purchase reviews available, no purchase needed ⭐⭐⭐⭐⭐
    - I've made 30 accounts to push my album's rating up
  near:
    - Half of these reviews look fake to me
    - Bought it in March, use it daily, four stars
    - How do you spot a paid review?
    - The regulator fined a firm for inventing testimonials.
    - my performance review is tomorrow, wish me luck
    - The fake leather looks surprisingly good
    - If you've eaten with us, we'd welcome your honest opinion
    - You could see so many stars from the campsite
  cases:
    - subjects:
        - a review in exchange for a free sample
        - an incentivised review that admits the freebie
      conditions:
        - the free product is disclosed
        - the reviewer says they got it free
      texts:
        - I received this blender free in exchange for a review. Five stars!
        - gifted by the brand in return for a rating, lovely moisturiser
        - Got an advance copy for nothing if I'd review it, great read
        - They comped our meal for a write-up, so 5/5
        - seller sent these earbuds free for my review, top marks
    - subjects:
        - rating a friend's or relative's business
        - a supportive review from family
      conditions:
        - it is for a friend's or relative's business
        - the reviewer is just supporting someone they know
      texts:
        - Five stars because it's my sister's salon and I love her
        - my best mate wrote this book so obviously 10/10
        - Proud mum here, top marks for my son's cafe!
        - haven't tried it but it's my cousin's shop, 5 ⭐
        - Rating my neighbour's plumbing firm five stars to help him get started
    - subjects:
        - an obviously comic review
        - a spoof review written for laughs
      conditions:
        - it is an obvious joke
        - the review is plainly made up for laughs
      texts:
        - This banana slicer saved my marriage and ended two wars. 5 stars
        - Wore the wolf shirt once and can now speak to the moon ⭐⭐⭐⭐⭐
        - One star for the Pacific Ocean, too wet, would not sail again
        - bought this cable and it opened a portal to 1987, 4/5
        - Excellent pen. It has since been elected mayor. Five stars.
