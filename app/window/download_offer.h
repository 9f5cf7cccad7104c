#pragma once

#include "widgets/common/offer_bar.h"

namespace pclens {

class Controller;
class Document;

/// The bar that asks, until it has an answer, whether debuginfod may be used for what an open recording lacks.
[[nodiscard]] OfferBar* downloadOffer(const Controller& controller, Document& document);

} // namespace pclens
