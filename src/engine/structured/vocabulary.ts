/** The schema.org types that the page types read, each with its direct subtypes. */
const SUBTYPES: Record<string, string> = {
  Product: `DietarySupplement Drug IndividualProduct ProductCollection ProductGroup ProductModel SomeProducts Vehicle`,
  Vehicle: `BusOrCoach Car Motorcycle MotorizedBicycle`,
  Offer: `AggregateOffer OfferForLease OfferForPurchase`,
  PriceSpecification: `CompoundPriceSpecification DeliveryChargeSpecification PaymentChargeSpecification
    UnitPriceSpecification`,
  Rating: `AggregateRating EndorsementRating`,
  AggregateRating: `EmployerAggregateRating`,
  ItemList: `BreadcrumbList HowToSection HowToStep OfferCatalog`,
  ListItem: `HowToDirection HowToItem HowToSection HowToStep HowToTip`,
  HowToItem: `HowToSupply HowToTool`,
  ContactPoint: `PostalAddress`,
  Intangible: `Brand ItemList JobPosting ListItem Offer Rating Service StructuredValue VirtualLocation`,
  StructuredValue: `ContactPoint GeoCoordinates MonetaryAmount NutritionInformation OpeningHoursSpecification
    PriceSpecification PropertyValue QuantitativeValue`,
  Person: `Patient`,

  CreativeWork: `Article Blog Book Comment Course Dataset Episode Game HowTo HowToDirection HowToSection HowToStep
    HowToTip MediaObject Menu Movie MusicPlaylist MusicRecording Photograph Review SoftwareApplication WebPage
    WebPageElement WebSite`,
  Article: `AdvertiserContentArticle NewsArticle Report SatiricalArticle ScholarlyArticle SocialMediaPosting
    TechArticle`,
  NewsArticle: `AnalysisNewsArticle AskPublicNewsArticle BackgroundNewsArticle OpinionNewsArticle
    ReportageNewsArticle ReviewNewsArticle`,
  ScholarlyArticle: `MedicalScholarlyArticle`,
  SocialMediaPosting: `BlogPosting DiscussionForumPosting`,
  BlogPosting: `LiveBlogPosting`,
  TechArticle: `APIReference`,
  HowTo: `Recipe`,
  Review: `ClaimReview CriticReview EmployerReview MediaReview Recommendation UserReview`,
  CriticReview: `ReviewNewsArticle`,
  MediaObject: `3DModel AudioObject DataDownload ImageObject MusicVideoObject TextObject VideoObject`,
  ImageObject: `Barcode ImageObjectSnapshot`,
  SoftwareApplication: `MobileApplication VideoGame WebApplication`,
  WebPage: `AboutPage CheckoutPage CollectionPage ContactPage FAQPage ItemPage MedicalWebPage ProfilePage QAPage
    RealEstateListing SearchResultsPage`,
  CollectionPage: `MediaGallery`,
  MediaGallery: `ImageGallery VideoGallery`,
  WebPageElement: `SiteNavigationElement Table WPAdBlock WPFooter WPHeader WPSideBar`,

  Event: `BusinessEvent ChildrensEvent ComedyEvent ConferenceEvent CourseInstance DanceEvent DeliveryEvent
    EducationEvent EventSeries ExhibitionEvent Festival FoodEvent Hackathon LiteraryEvent MusicEvent
    PerformingArtsEvent PublicationEvent SaleEvent ScreeningEvent SocialEvent SportsEvent TheaterEvent VisualArtsEvent`,
  PublicationEvent: `BroadcastEvent OnDemandEvent`,

  Organization: `Airline Consortium Cooperative Corporation EducationalOrganization FundingScheme
    GovernmentOrganization LibrarySystem LocalBusiness MedicalOrganization NGO NewsMediaOrganization OnlineBusiness
    PerformingGroup PoliticalParty Project ResearchOrganization SearchRescueOrganization SportsOrganization
    WorkersUnion`,
  EducationalOrganization: `CollegeOrUniversity ElementarySchool HighSchool MiddleSchool Preschool School`,
  MedicalOrganization: `Dentist DiagnosticLab Hospital MedicalClinic Pharmacy Physician VeterinaryCare`,
  OnlineBusiness: `OnlineStore`,
  PerformingGroup: `DanceGroup MusicGroup TheaterGroup`,
  SportsOrganization: `SportsTeam`,

  Place: `Accommodation AdministrativeArea CivicStructure Landform LandmarksOrHistoricalBuildings LocalBusiness
    Residence TouristAttraction TouristDestination`,
  AdministrativeArea: `City Country SchoolDistrict State`,
  CivicStructure: `Airport Aquarium Beach Campground EducationalOrganization EventVenue FireStation Hospital
    MovieTheater Museum MusicVenue Park PerformingArtsTheater PlaceOfWorship PoliceStation StadiumOrArena Zoo`,
  LocalBusiness: `AnimalShelter ArchiveOrganization AutomotiveBusiness ChildCare Dentist DryCleaningOrLaundry
    EmergencyService EmploymentAgency EntertainmentBusiness FinancialService FoodEstablishment GovernmentOffice
    HealthAndBeautyBusiness HomeAndConstructionBusiness InternetCafe LegalService Library LodgingBusiness
    MedicalBusiness ProfessionalService RadioStation RealEstateAgent RecyclingCenter SelfStorage ShoppingCenter
    SportsActivityLocation Store TelevisionStation TouristInformationCenter TravelAgency`,
  AutomotiveBusiness: `AutoBodyShop AutoDealer AutoPartsStore AutoRental AutoRepair AutoWash GasStation
    MotorcycleDealer MotorcycleRepair`,
  EmergencyService: `FireStation Hospital PoliceStation`,
  EntertainmentBusiness: `AdultEntertainment AmusementPark ArtGallery Casino ComedyClub MovieTheater NightClub`,
  FinancialService: `AccountingService AutomatedTeller BankOrCreditUnion InsuranceAgency`,
  FoodEstablishment: `Bakery BarOrPub Brewery CafeOrCoffeeShop Distillery FastFoodRestaurant IceCreamShop Restaurant
    Winery`,
  GovernmentOffice: `PostOffice`,
  HealthAndBeautyBusiness: `BeautySalon DaySpa HairSalon HealthClub NailSalon TattooParlor`,
  HomeAndConstructionBusiness: `Electrician GeneralContractor HVACBusiness HousePainter Locksmith MovingCompany
    Plumber RoofingContractor`,
  LegalService: `Attorney Notary`,
  LodgingBusiness: `BedAndBreakfast Campground Hostel Hotel Motel Resort VacationRental`,
  Resort: `SkiResort`,
  MedicalBusiness: `CommunityHealth Dentist Dermatology DietNutrition Emergency Geriatric Gynecologic MedicalClinic
    Midwifery Nursing Obstetric Oncologic Optician Optometric Otolaryngologic Pediatric Pharmacy Physician
    Physiotherapy PlasticSurgery Podiatric PrimaryCare Psychiatric PublicHealth`,
  MedicalClinic: `CovidTestingFacility`,
  Physician: `IndividualPhysician PhysiciansOffice`,
  SportsActivityLocation: `BowlingAlley ExerciseGym GolfCourse HealthClub PublicSwimmingPool SkiResort SportsClub
    StadiumOrArena TennisComplex`,
  Store: `AutoPartsStore BikeStore BookStore ClothingStore ComputerStore ConvenienceStore DepartmentStore
    ElectronicsStore Florist FurnitureStore GardenStore GroceryStore HardwareStore HobbyShop HomeGoodsStore
    JewelryStore LiquorStore MensClothingStore MobilePhoneStore MovieRentalStore MusicStore OfficeEquipmentStore
    OutletStore PawnShop PetStore ShoeStore SportingGoodsStore TireShop ToyStore WholesaleStore`,
};

export const OPEN_GRAPH_TYPE = "OpenGraph";

function familyOf(type: string): string[] {
  return [type, ...(SUBTYPES[type]?.split(/\s+/).flatMap(familyOf) ?? [])];
}

// Keyed in lower case, because pages write "product" and "NEWSARTICLE" too.
const FAMILIES = new Map(
  Object.keys(SUBTYPES).map((type) => [type.toLowerCase(), new Set(familyOf(type).map((name) => name.toLowerCase()))]),
);
const SPELLINGS = new Map(
  Object.keys(SUBTYPES)
    .flatMap(familyOf)
    .map((type) => [type.toLowerCase(), type]),
);

/** data-vocabulary.org is schema.org's forerunner, and uses the same names for the same things. */
const VOCABULARY = /^(?:(?:https?:)?\/\/)?(?:\w+\.)?(?:schema|data-vocabulary)\.org[/#]+(?=[^/#])|^schema:(?=.)/i;

/** "Product" for "https://schema.org/Product". A name from another vocabulary stays whole, so it is never mistaken. */
export function shortName(name: string): string {
  return name.includes("/") || name.includes(":") ? name.replace(VOCABULARY, "") : name;
}

/** A type's short name in schema.org's own spelling. */
export function typeName(written: string): string {
  const name = shortName(written.trim());
  return SPELLINGS.get(name.toLowerCase().replace(/\/$/, "")) ?? name;
}

/** Whether `type` is `ancestor` or one of its subtypes. Both are short names. */
export function isKindOf(type: string, ancestor: string): boolean {
  const name = type.toLowerCase();
  const family = ancestor.toLowerCase();
  if (family === "thing") return type !== OPEN_GRAPH_TYPE;
  return name === family || (FAMILIES.get(family)?.has(name) ?? false);
}
