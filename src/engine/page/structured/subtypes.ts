/**
 * The types of https://schema.org that have subtypes, each with its direct ones, as schema-dts 2.1.0 lists them.
 * Actions, enumerations and the medical and biological families are left out. So is UserInteraction: it is an Event
 * in name only, and pages use it for their comments.
 */
export const SUBTYPES: Record<string, string> = {
  Product: `DietarySupplement Drug IndividualProduct ProductCollection ProductGroup ProductModel SomeProducts Vehicle`,
  Vehicle: `BusOrCoach Car Motorcycle MotorizedBicycle`,

  Event: `BusinessEvent ChildrensEvent ComedyEvent ConferenceEvent CourseInstance DanceEvent DeliveryEvent
    EducationEvent EventSeries ExhibitionEvent Festival FoodEvent Hackathon LiteraryEvent MusicEvent PerformingArtsEvent
    PublicationEvent SaleEvent ScreeningEvent SocialEvent SportsEvent TheaterEvent VisualArtsEvent`,
  PublicationEvent: `BroadcastEvent OnDemandEvent`,

  Person: `Patient`,

  Organization: `Airline Consortium Cooperative Corporation EducationalOrganization FundingScheme GovernmentOrganization
    LibrarySystem LocalBusiness MedicalOrganization NewsMediaOrganization NGO OnlineBusiness PerformingGroup
    PoliticalParty Project ResearchOrganization SearchRescueOrganization SportsOrganization WorkersUnion`,
  EducationalOrganization: `CollegeOrUniversity ElementarySchool HighSchool MiddleSchool Preschool School`,
  LocalBusiness: `AnimalShelter ArchiveOrganization AutomotiveBusiness ChildCare Dentist DryCleaningOrLaundry
    EmergencyService EmploymentAgency EntertainmentBusiness FinancialService FoodEstablishment GovernmentOffice
    HealthAndBeautyBusiness HomeAndConstructionBusiness InternetCafe LegalService Library LodgingBusiness
    MedicalBusiness ProfessionalService RadioStation RealEstateAgent RecyclingCenter SelfStorage ShoppingCenter
    SportsActivityLocation Store TelevisionStation TouristInformationCenter TravelAgency`,
  AutomotiveBusiness: `AutoBodyShop AutoDealer AutoPartsStore AutoRental AutoRepair AutoWash GasStation MotorcycleDealer
    MotorcycleRepair`,
  EmergencyService: `FireStation Hospital PoliceStation`,
  EntertainmentBusiness: `AdultEntertainment AmusementPark ArtGallery Casino ComedyClub MovieTheater NightClub`,
  FinancialService: `AccountingService AutomatedTeller BankOrCreditUnion InsuranceAgency`,
  FoodEstablishment: `Bakery BarOrPub Brewery CafeOrCoffeeShop Distillery FastFoodRestaurant IceCreamShop Restaurant
    Winery`,
  GovernmentOffice: `PostOffice`,
  HealthAndBeautyBusiness: `BeautySalon DaySpa HairSalon HealthClub NailSalon TattooParlor`,
  HomeAndConstructionBusiness: `Electrician GeneralContractor HousePainter HVACBusiness Locksmith MovingCompany Plumber
    RoofingContractor`,
  LegalService: `Attorney Notary`,
  LodgingBusiness: `BedAndBreakfast Campground Hostel Hotel Motel Resort VacationRental`,
  Resort: `SkiResort`,
  MedicalBusiness: `Audiology CommunityHealth Dentist Dermatology DietNutrition Emergency Geriatric Gynecologic
    MedicalClinic Midwifery Nursing Obstetric Oncologic Ophthalmology Optician Optometric Otolaryngologic Pediatric
    Pharmacy Physician Physiotherapy PlasticSurgery Podiatric PrimaryCare Psychiatric PublicHealth`,
  MedicalClinic: `CovidTestingFacility`,
  Physician: `IndividualPhysician PhysiciansOffice`,
  SportsActivityLocation: `BowlingAlley ExerciseGym GolfCourse HealthClub PublicSwimmingPool SkiResort SportsClub
    StadiumOrArena TennisComplex`,
  Store: `AutoPartsStore BikeStore BookStore ClothingStore ComputerStore ConvenienceStore DepartmentStore
    ElectronicsStore Florist FurnitureStore GardenStore GroceryStore HardwareStore HobbyShop HomeGoodsStore JewelryStore
    LiquorStore MensClothingStore MobilePhoneStore MovieRentalStore MusicStore OfficeEquipmentStore OutletStore PawnShop
    PetStore ShoeStore SportingGoodsStore TireShop ToyStore WholesaleStore`,
  MedicalOrganization: `Dentist DiagnosticLab Hospital MedicalClinic Pharmacy Physician VeterinaryCare`,
  OnlineBusiness: `OnlineStore`,
  OnlineStore: `OnlineMarketplace`,
  PerformingGroup: `DanceGroup MusicGroup TheaterGroup`,
  Project: `FundingAgency ResearchProject`,
  SportsOrganization: `SportsTeam`,

  Place: `Accommodation AdministrativeArea CivicStructure DefinedRegion Landform LandmarksOrHistoricalBuildings
    LocalBusiness Residence TouristAttraction TouristDestination`,
  Accommodation: `Apartment CampingPitch House Room Suite`,
  House: `SingleFamilyResidence`,
  Room: `HotelRoom MeetingRoom`,
  AdministrativeArea: `City Country SchoolDistrict State`,
  CivicStructure: `Airport Aquarium Beach BoatTerminal Bridge BusStation BusStop Campground Cemetery Crematorium
    EducationalOrganization EventVenue FireStation GovernmentBuilding Hospital MovieTheater Museum MusicVenue Park
    ParkingFacility PerformingArtsTheater PlaceOfWorship Playground PoliceStation PublicToilet RVPark StadiumOrArena
    SubwayStation TaxiStand TrainStation Zoo`,
  GovernmentBuilding: `CityHall Courthouse DefenceEstablishment Embassy LegislativeBuilding`,
  PlaceOfWorship: `BuddhistTemple Church HinduTemple Mosque Synagogue`,
  Church: `CatholicChurch`,
  Landform: `BodyOfWater Continent Mountain Volcano`,
  BodyOfWater: `Canal LakeBodyOfWater OceanBodyOfWater Pond Reservoir RiverBodyOfWater SeaBodyOfWater Waterfall`,
  Residence: `ApartmentComplex GatedResidenceCommunity`,

  CreativeWork: `AmpStory ArchiveComponent Article Atlas Blog Book Certification Chapter Claim Clip Code Collection
    ComicStory Comment Conversation Course CreativeWorkSeason CreativeWorkSeries Credential DataCatalog Dataset
    DefinedTermSet Diet DigitalDocument Drawing Episode ExercisePlan Game Guide HowTo HowToDirection HowToSection
    HowToStep HowToTip HyperToc HyperTocEntry LearningResource Legislation Manuscript Map MathSolver MediaObject
    MediaReviewItem Menu MenuSection Message Movie MusicComposition MusicPlaylist MusicRecording Painting Photograph
    Play Poster PublicationIssue PublicationVolume Quotation Review Sculpture Season SheetMusic ShortStory
    SoftwareApplication SoftwareSourceCode SpecialAnnouncement Statement Thesis TVSeason TVSeries VisualArtwork
    WebContent WebPage WebPageElement WebSite`,
  Article: `AdvertiserContentArticle NewsArticle Report SatiricalArticle ScholarlyArticle SocialMediaPosting
    TechArticle`,
  NewsArticle: `AnalysisNewsArticle AskPublicNewsArticle BackgroundNewsArticle OpinionNewsArticle ReportageNewsArticle
    ReviewNewsArticle`,
  ScholarlyArticle: `MedicalScholarlyArticle`,
  SocialMediaPosting: `BlogPosting DiscussionForumPosting`,
  BlogPosting: `LiveBlogPosting`,
  TechArticle: `APIReference`,
  Book: `Audiobook SequentialArt`,
  Certification: `DeclarationOfConformity DigitalProductPassport EnvironmentalProductDeclaration`,
  Clip: `MovieClip RadioClip TVClip VideoGameClip`,
  Collection: `ProductCollection`,
  ComicStory: `ComicCoverArt`,
  Comment: `Answer CorrectionComment Question`,
  CreativeWorkSeason: `PodcastSeason RadioSeason TVSeason`,
  CreativeWorkSeries: `BookSeries MovieSeries Periodical PodcastSeries RadioSeries TVSeries VideoGameSeries`,
  Periodical: `ComicSeries Newspaper`,
  Credential: `EducationalOccupationalCredential`,
  Dataset: `DataFeed`,
  DataFeed: `CompleteDataFeed`,
  DefinedTermSet: `CategoryCodeSet`,
  DigitalDocument: `NoteDigitalDocument PresentationDigitalDocument SpreadsheetDigitalDocument TextDigitalDocument`,
  Episode: `PodcastEpisode RadioEpisode TVEpisode`,
  Game: `VideoGame`,
  HowTo: `Recipe`,
  LearningResource: `Course Quiz Syllabus`,
  Legislation: `LegislationObject`,
  MediaObject: `3DModel AmpStory AudioObject DataDownload ImageObject LegislationObject MusicVideoObject TextObject
    VideoObject`,
  AudioObject: `Audiobook AudioObjectSnapshot`,
  ImageObject: `Barcode ImageObjectSnapshot`,
  VideoObject: `VideoObjectSnapshot`,
  Message: `EmailMessage`,
  MusicPlaylist: `MusicAlbum MusicRelease`,
  PublicationIssue: `ComicIssue`,
  Review: `ClaimReview CriticReview EmployerReview MediaReview Recommendation UserReview`,
  CriticReview: `ReviewNewsArticle`,
  SoftwareApplication: `MobileApplication OperatingSystem RuntimePlatform VideoGame WebApplication`,
  VisualArtwork: `CoverArt SequentialArt`,
  CoverArt: `ComicCoverArt`,
  WebContent: `HealthTopicContent`,
  WebPage: `AboutPage CheckoutPage CollectionPage ContactPage FAQPage ItemPage MedicalWebPage ProfilePage QAPage
    RealEstateListing SearchResultsPage`,
  CollectionPage: `MediaGallery`,
  MediaGallery: `ImageGallery VideoGallery`,
  WebPageElement: `SiteNavigationElement Table WPAdBlock WPFooter WPHeader WPSideBar`,

  Intangible: `ActionAccessSpecification AlignmentObject Audience BedDetails Brand BroadcastChannel
    BroadcastFrequencySpecification Class ComputerLanguage ConstraintNode DataFeedItem DefinedTerm Demand
    DigitalDocumentPermission EducationalOccupationalProgram EnergyConsumptionDetails EntryPoint FinancialIncentive
    FloorPlan GameServer GeospatialGeometry Grant HealthInsurancePlan HealthPlanCostSharingSpecification
    HealthPlanFormulary HealthPlanNetwork Invoice ItemList JobPosting Language ListItem MediaSubscription MemberProgram
    MemberProgramTier MenuItem MerchantReturnPolicy MerchantReturnPolicySeasonalOverride Observation Occupation
    OccupationalExperienceRequirements Offer Order ParcelDelivery PaymentMethod Permit ProductReturnPolicy
    ProgramMembership Property PropertyValueSpecification Rating Reservation Role Schedule Seat Series Service
    ServiceChannel SpeakableSpecification StatisticalPopulation StructuredValue Ticket Trip VirtualLocation`,
  Audience: `BusinessAudience EducationalAudience MedicalAudience PeopleAudience Researcher`,
  MedicalAudience: `Patient`,
  PeopleAudience: `MedicalAudience ParentAudience`,
  BroadcastChannel: `RadioChannel TelevisionChannel`,
  RadioChannel: `AMRadioChannel FMRadioChannel`,
  ConstraintNode: `StatisticalVariable`,
  DefinedTerm: `CategoryCode`,
  CategoryCode: `MedicalCode`,
  EducationalOccupationalProgram: `WorkBasedProgram`,
  Grant: `MonetaryGrant`,
  ItemList: `BreadcrumbList HowToSection HowToStep OfferCatalog`,
  ListItem: `HowToDirection HowToItem HowToSection HowToStep HowToTip`,
  HowToItem: `HowToSupply HowToTool`,
  Offer: `AggregateOffer OfferForLease OfferForPurchase`,
  PaymentMethod: `PaymentCard PaymentService`,
  PaymentCard: `CreditCard`,
  Permit: `GovernmentPermit`,
  Rating: `AggregateRating EndorsementRating`,
  AggregateRating: `EmployerAggregateRating`,
  Reservation: `BoatReservation BusReservation EventReservation FlightReservation FoodEstablishmentReservation
    LodgingReservation RentalCarReservation ReservationPackage TaxiReservation TrainReservation`,
  Series: `CreativeWorkSeries EventSeries`,
  Service: `BroadcastService CableOrSatelliteService FinancialProduct FoodService GovernmentService Taxi TaxiService
    WebAPI`,
  BroadcastService: `RadioBroadcastService`,
  FinancialProduct: `BankAccount CurrencyConversionService InvestmentOrDeposit LoanOrCredit PaymentCard PaymentService`,
  BankAccount: `DepositAccount`,
  InvestmentOrDeposit: `BrokerageAccount DepositAccount InvestmentFund`,
  LoanOrCredit: `CreditCard MortgageLoan`,
  StructuredValue: `CDCPMDRecord ContactPoint DatedMoneySpecification DefinedRegion DeliveryTimeSettings
    EngineSpecification ExchangeRateSpecification GeoCoordinates GeoShape InstantaneousEvent InteractionCounter
    MonetaryAmount NutritionInformation OfferShippingDetails OpeningHoursSpecification OrderItem OwnershipInfo
    PostalCodeRangeSpecification PriceSpecification PropertyValue QuantitativeValue QuantitativeValueDistribution
    RepaymentSpecification ServicePeriod ShippingConditions ShippingDeliveryTime ShippingRateSettings ShippingService
    TypeAndQuantityNode WarrantyPromise`,
  ContactPoint: `PostalAddress`,
  GeoShape: `GeoCircle`,
  InstantaneousEvent: `Error`,
  PriceSpecification: `CompoundPriceSpecification DeliveryChargeSpecification PaymentChargeSpecification
    UnitPriceSpecification`,
  PropertyValue: `LocationFeatureSpecification`,
  QuantitativeValue: `Observation`,
  QuantitativeValueDistribution: `MonetaryAmountDistribution`,
  Trip: `BoatTrip BusTrip Flight TouristTrip TrainTrip`,
};
