"""A scene as SVG."""

from xml.etree import ElementTree

from tetrapad_tools.pictures.scene import Rectangle, Scene


def draw(scene: Scene) -> str:
    root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    _set(root, width=scene.width, height=scene.height, viewBox=f"0 0 {scene.width} {scene.height}")
    _set(root, font_family="sans-serif", text_anchor="middle", shape_rendering="crispEdges")
    ElementTree.SubElement(root, "title").text = scene.title
    for shape in scene.shapes:
        if isinstance(shape, Rectangle):
            element = ElementTree.SubElement(root, "rect")
            _set(element, x=shape.x, y=shape.y, width=shape.width, height=shape.height)
        else:
            element = ElementTree.SubElement(root, "text")
            element.text = shape.text
            _set(element, x=shape.x, y=shape.y + shape.size * 7 // 20, font_size=shape.size)
        _set(element, fill=f"#{shape.colour:06x}")
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def _set(element: ElementTree.Element, **attributes: int | str) -> None:
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), str(value))
